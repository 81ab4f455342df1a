/** The saved games that wait for the player: a friend's, and matches that are not over. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { outline } from "../../../core/game/open.ts";
import type { Color } from "../../../core/game/types.ts";
import { lastGameId } from "../storage/current-game.ts";
import { wholeOf } from "../storage/format.ts";
import { games, type SavedGame } from "../storage/saved-game.ts";
import { currentMatch } from "./current.ts";
import { groupMatches, isYourTurn, type Listed } from "./listing.ts";
import { carriesOn, hasNextGame } from "./terms.ts";

export interface Waiting extends Listed {
  names: Record<Color, string>;
}

/** Every game with a friend or in a match, by its ID. */
const known = signal<ReadonlyMap<string, Waiting>>(new Map());

const latest = computed(() =>
  groupMatches([...known.value.values()])
    .flatMap((match) => match[0] ?? [])
    .sort((a, b) => b.game.updated - a.game.updated),
);

/** Games with a friend elsewhere in which it is this side's turn, the latest first. */
export const yourTurn = computed(() => latest.value.filter(isYourTurn));

/** The latest game of each match at this device that has more to play. */
export const unfinishedMatches = computed(() =>
  latest.value.filter(({ game, ending }) => !game.byLink && (!ending || hasNextGame(game, ending))),
);

/** An online game that nobody has touched for this long is left alone, until it is opened. */
export const FORGOTTEN_MS = 60 * 24 * 60 * 60 * 1000;

export const onlineGames = computed(() =>
  [...known.value.values()].filter(({ game }) => game.byLink?.room),
);

/** Those that have something left to send or to hear. Only they may connect. */
export const runningOnline = computed(() =>
  onlineGames.value.filter(({ game: { id, byLink, updated }, ending }) => {
    if (!byLink || byLink.watching) return !byLink?.mine.closed && id === currentMatch.value?.id;
    const { mine, stage } = byLink;
    const over = ending && stage === "sent" && (mine.closed || !mine.peer);
    return !over && Date.now() - updated < FORGOTTEN_MS;
  }),
);

function entryOf(game: SavedGame | undefined): [string, Waiting][] {
  const found = game && (game.byLink || game.series) && outline(game.pgn);
  if (!found) return [];
  const { white, black, turn, ending, hasTiles } = found;
  const begun = hasTiles || ending || carriesOn(game, game.byLink);
  return begun ? [[game.id, { game, turn, ending, names: { white, black } }]] : [];
}

function note(id: string, game: SavedGame | undefined): void {
  const others = [...known.peek()].filter(([other]) => other !== id);
  known.value = new Map([...others, ...entryOf(game)]);
}

/** Reads one game again, or all. It is needed after this tab has saved a game that is not on the table. */
export async function refreshWaiting(id = ""): Promise<void> {
  try {
    if (id) note(id, wholeOf(await games.get(id)));
    else
      known.value = new Map((await games.all()).flatMap(({ stored }) => entryOf(wholeOf(stored))));
  } catch {
    // The table says when storage fails.
  }
}

/** Call it once the rules run. It keeps the lists true for as long as the page is open. */
export function watchWaiting(): void {
  if (lastGameId()) refreshWaiting();
  games.watch((id) => refreshWaiting(String(id)));
  effect(() => {
    const match = currentMatch.value;
    if (!match || !(match.byLink.value || match.terms.series)) return;
    void match.live.value;
    untracked(() => note(match.id, match.save()));
  });
}
