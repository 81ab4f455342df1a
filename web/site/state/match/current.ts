/** The game on the table: starting, resuming and saving it, and keeping tabs in step. */

import { computed, signal } from "@preact/signals";
import { presets, Session } from "../../../core/game/session.ts";
import { Autosave, replayJournals, type SaveListener, writeJournals } from "../storage/autosave.ts";
import { SlowStorage } from "../storage/connection.ts";
import { lastGameId, rememberGame, rememberInTab, tabGameId } from "../storage/current-game.ts";
import { database } from "../storage/database.ts";
import { type Stored, wholeOf } from "../storage/format.ts";
import { games, type SavedGame } from "../storage/saved-game.ts";
import { Match } from "./match.ts";
import { type MatchStorage, MatchSync } from "./match-sync.ts";

const RESULT_STAYS_MS = 3_600_000;

export type Trouble = "notSaving" | "slow" | "copied" | "damaged" | "newer";

/** The latest thing about saving that the players should hear. */
export const trouble = signal<{ kind: Trouble } | undefined>(undefined);
const said = new Set<Trouble>();

function sayOnce(kind: Trouble): void {
  if (!said.has(kind)) trouble.value = { kind };
  said.add(kind);
}

const current = signal<MatchSync | undefined>(undefined);

/** Whether a game has been set up since the page opened. Until then, the table makes offers. */
export const hasChosen = signal(false);

/** Undefined until the rules have loaded. */
export const currentMatch = computed(() => current.value?.match);

/** Whether the database has the game on the table. Unknown until it has answered. */
export const currentIsKept = computed(() => current.value?.kept.value);

function storageFor(firstId: string, stored: SavedGame | undefined): MatchStorage {
  let id = firstId;
  const ours = (): MatchSync | undefined =>
    currentMatch.peek()?.id === id ? current.peek() : undefined;
  const listener: SaveListener = {
    saved: (savedAs) => {
      const now = ours();
      if (savedAs !== id && now?.match.untouched) giveWay(now, id).catch(() => {});
      else if (savedAs !== id) trouble.value = { kind: "copied" };
      id = savedAs;
      if (!now) return;
      now.match.id = savedAs;
      now.kept.value = true;
      rememberGame(savedAs);
    },
    failed: (why) => {
      const now = ours();
      if (now) now.kept.value = why === "slow" ? undefined : false;
      sayOnce(why === "slow" ? "slow" : "notSaving");
    },
  };
  return {
    autosave: new Autosave(games, id, stored?.pgn, listener),
    saving: () => rememberGame(id),
    overtaken: (game) => {
      const match = Match.resume(game);
      if (!match) return;
      if (game.id !== id) rememberGame(game.id);
      seat(match, game);
    },
  };
}

/** Another tab had started this game already, so the empty copy that was stored for it goes. */
async function giveWay(copy: MatchSync, id: string): Promise<void> {
  const first = wholeOf(await games.get(id));
  if (!first || current.peek() !== copy || !copy.latest || !copy.match.untouched) return;
  copy.storage.overtaken(first);
  await games.discard({ ...copy.latest, id: copy.match.id });
}

function seat(match: Match, saved?: SavedGame): MatchSync {
  const before = current.peek();
  const next = new MatchSync(match, saved, storageFor(match.id, saved));
  current.value = next;
  before?.end();
  return next;
}

/** Puts the game on the table away: paused and saved, or forgotten if nothing was played. */
function putAway(): void {
  const leaving = current.peek();
  if (!leaving) return;
  const { match } = leaving;
  leaving.hide();
  const saved = leaving.dirty ? leaving.save() : Promise.resolve();
  const { latest } = leaving;
  if (latest && !match.begun) saved.then(() => games.discard(latest)).catch(() => {});
}

/**
 * For the view that shows a match, until it calls the returned function. The match is not freed
 * before then, and its clock is paused then.
 */
export function showMatch(match: Match): () => void {
  const release = match.hold();
  const shown = currentMatch.peek() === match ? current.peek() : undefined;
  shown?.show();
  return () => {
    shown?.hide();
    release();
  };
}

/** Makes a new match the current one. The old one stays saved, unless this `replaces` it. */
export function startMatch(match: Match, replaces?: SavedGame): void {
  putAway();
  hasChosen.value = true;
  seat(match, replaces).save();
}

/** Makes a saved game the current one. Returns false if its record does not replay. */
export function resumeMatch(saved: SavedGame): boolean {
  if (saved.id === currentMatch.peek()?.id) return true;
  const match = Match.resume(saved);
  if (!match) return false;
  putAway();
  rememberGame(saved.id);
  seat(match, saved);
  return true;
}

/** Resolves when the current game is in the database, or has failed to get there. */
export async function flush(): Promise<void> {
  const now = current.peek();
  if (now && !now.settled) await now.save();
}

/** Clears the table without saving, for when its game has been deleted. */
export function abandonMatch(): void {
  seat(Match.start(Session.start(presets().classic)));
}

export type LastGame = Stored<SavedGame> | { state: "slow" } | undefined;

/** This tab's game, or else the one played last. It needs no wasm. */
export async function findLastGame(): Promise<LastGame> {
  const journals = await replayJournals(games);
  const id = tabGameId() ?? lastGameId();
  if (!id) return undefined;
  const value = journals.get(id);
  if (value) return { state: "whole", value };
  return games
    .get(id)
    .catch((error) => (error instanceof SlowStorage ? { state: "slow" } : undefined));
}

/** Lays an empty table now, and the last game when it comes, unless play has begun by then. */
async function openTableLate(): Promise<void> {
  sayOnce("slow");
  abandonMatch();
  const empty = currentMatch.peek();
  await database.answers();
  const last = await findLastGame();
  if (last && currentMatch.peek() === empty && !empty?.begun) openTable(last);
}

/** Lays the table when the page opens. Only a reload, and soon after, reopens a finished game. */
export function openTable(last: LastGame): void {
  if (last?.state === "slow") {
    openTableLate();
    return;
  }
  const saved = wholeOf(last);
  const match = saved && Match.resume(saved);
  const justPlayed = saved && tabGameId() && Date.now() - saved.updated < RESULT_STAYS_MS;
  if (match && (!match.finished || justPlayed)) {
    rememberInTab(match.id);
    seat(match, saved);
    return;
  }
  match?.session.dispose();
  if (last && !match) trouble.value = { kind: last.state === "newer" ? "newer" : "damaged" };
  abandonMatch();
}

/** Takes the game off the table after a trap, and returns a function that lays it out again. */
export function rescueTable(): () => void {
  const broken = current.peek();
  broken?.stop();
  current.value = undefined;
  return () => {
    const match = broken?.latest && Match.resume({ ...broken.latest, id: broken.match.id });
    if (match) current.value = new MatchSync(match, broken.latest, broken.storage);
    else abandonMatch();
  };
}

async function catchUp(): Promise<void> {
  await current.peek()?.catchUp();
  await current.peek()?.followSeries();
}

/** Saves when the page is hidden, and shows the moves that other tabs make in this game. */
export function watchPage(): void {
  const leave = (): void => {
    const now = current.peek();
    if (now?.dirty) now.save();
    else now?.saveClock();
    writeJournals();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : catchUp()));
  games.watch((id) => {
    const match = currentMatch.peek();
    if (id === "" || id === match?.id || id === match?.nextGameId) catchUp();
  });
}
