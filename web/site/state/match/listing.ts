/** What a list of saved games needs to know of matches and games by link. */
import type { Color, Ending } from "../../../core/game/types.ts";
import type { SavedGame, Series } from "../storage/saved-game.ts";
import { dutyOf, gameNumber, hasNextGame, standing } from "./terms.ts";

export interface Listed {
  game: SavedGame;
  turn: Color;
  ending?: Ending;
}

/** Whether a game by link waits for this side, to move or to send. */
export function isYourTurn(listed: Listed): boolean {
  const duty = dutyOf(listed.game.byLink, listed);
  return duty === "move" || duty === "send";
}

/**
 * A finished game still opens on the table if its match goes on, and one by link to send its last
 * link again or for a rematch. Ask only of a match's latest game.
 */
export function opensOnTable({ game, ending }: Listed): boolean {
  return !ending || !!game.byLink || hasNextGame(game, ending);
}

/** The games of each match together, the latest first. A game that stands alone is a group of one. */
export function groupMatches<Entry extends Omit<Listed, "turn">>(
  entries: readonly Entry[],
): Entry[][] {
  const groups = new Map<string, Entry[]>();
  const oldestFirst = [...entries].sort((a, b) => a.game.created - b.game.created);
  let before: Entry[] = [];
  for (const entry of oldestFirst) {
    const { id, series } = entry.game;
    // A match that was saved without an ID could only go on straight from its last game.
    const continued = series && !series.id && before[0] && leadsTo(before[0], series);
    const group = continued ? before : (groups.get(series?.id ?? id) ?? []);
    group.unshift(entry);
    groups.set(series?.id ?? id, group);
    if (series) before = group;
  }
  const number = ({ game }: Entry): number => (game.series ? gameNumber(game.series) : 0);
  return [...new Set(groups.values())].map((group) =>
    group.sort((a, b) => number(b) - number(a) || b.game.updated - a.game.updated),
  );
}

function leadsTo({ game, ending }: Omit<Listed, "turn">, next: Series): boolean {
  const score = game.series && hasNextGame(game, ending) && standing(game.series, ending);
  return !!score && score.white === next.black && score.black === next.white;
}
