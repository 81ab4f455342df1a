/** The game on the table: starting, resuming and saving it, and keeping tabs in step. */

import { computed, signal } from "@preact/signals";
import { presets, Session } from "../../../core/game/session.ts";
import { Autosave, replayJournals, type SaveListener, writeJournals } from "../storage/autosave.ts";
import { databaseAnswers, SlowStorage } from "../storage/database.ts";
import { type Stored, wholeOf } from "../storage/format.ts";
import { games, type SavedGame } from "../storage/saved-game.ts";
import { local, perTab } from "../storage/web-storage.ts";
import { Match } from "./match.ts";

const CURRENT = "hive.current";

export type Trouble = "notSaving" | "slow" | "copied" | "damaged" | "newer";

/** The latest thing about saving that the players should hear. */
export const trouble = signal<{ kind: Trouble } | undefined>(undefined);
const said = new Set<Trouble>();

function sayOnce(kind: Trouble): void {
  if (!said.has(kind)) trouble.value = { kind };
  said.add(kind);
}

/** A match with the machinery that saves it. */
class Sitting {
  /** The latest state, which outlives a trap in the wasm. */
  latest: SavedGame | undefined;
  readonly autosave: Autosave<SavedGame>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly stopWatching: () => void;

  constructor(
    readonly match: Match,
    saved: SavedGame | undefined,
    autosave?: Autosave<SavedGame>,
  ) {
    this.latest = saved;
    this.autosave = autosave ?? new Autosave(games, match.id, saved?.pgn, listenerFor(match.id));
    const state = computed(() => [match.session.edits.value, match.clock?.state.value]);
    const opened = state.peek();
    // The timer lets the move be drawn before the record is written.
    this.stopWatching = state.subscribe((now) => {
      if (now !== opened) this.timer ??= setTimeout(() => this.save());
    });
  }

  get dirty(): boolean {
    return this.timer !== undefined;
  }

  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.latest = this.match.save();
    remember(this.match.id);
    return this.autosave.save(this.latest);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.stopWatching();
    this.match.stop();
  }
}

const sitting = signal<Sitting | undefined>(undefined);

/** Whether a game has been set up since the page opened. Until then, the table makes offers. */
export const hasChosen = signal(false);

/** Undefined until the rules have loaded. */
export const currentMatch = computed(() => sitting.value?.match);

function listenerFor(firstId: string): SaveListener {
  let id = firstId;
  return {
    saved: (savedAs) => {
      const match = currentMatch.peek();
      if (savedAs !== id) trouble.value = { kind: "copied" };
      if (match?.id === id) {
        match.id = savedAs;
        remember(savedAs);
      }
      id = savedAs;
    },
    failed: (why) => sayOnce(why === "slow" ? "slow" : "notSaving"),
  };
}

function remember(id: string): void {
  perTab.write(CURRENT, id);
  local.write(CURRENT, id);
}

function seat(match: Match, saved?: SavedGame): Sitting {
  const before = sitting.peek();
  const next = new Sitting(match, saved);
  sitting.value = next;
  before?.stop();
  // Panels let go of the old session when they next render.
  setTimeout(() => before?.match.session.dispose(), 1000);
  return next;
}

/** Puts the game on the table away: paused and saved, or forgotten if nothing was played. */
function putAway(): void {
  const leaving = sitting.peek();
  if (!leaving) return;
  const { match } = leaving;
  if (match.clock?.running) match.clock.setPaused(true);
  const saved = leaving.dirty ? leaving.save() : Promise.resolve();
  const { latest } = leaving;
  if (latest && !match.begun) saved.then(() => games.discard(latest)).catch(() => {});
}

/** Makes a new match the current one. The old one stays saved. */
export function startMatch(match: Match): void {
  putAway();
  hasChosen.value = true;
  seat(match).save();
}

/** Makes a saved game the current one. Returns false if its record does not replay. */
export function resumeMatch(saved: SavedGame): boolean {
  if (saved.id === currentMatch.peek()?.id) return true;
  const match = Match.resume(saved);
  if (!match) return false;
  putAway();
  remember(saved.id);
  seat(match, saved);
  return true;
}

/** Resolves when the current game is in the database, or has failed to get there. */
export async function flush(): Promise<void> {
  const now = sitting.peek();
  if (now && (now.dirty || !now.autosave.idle)) await now.save();
}

/** Clears the table without saving, for when its game has been deleted. */
export function abandonMatch(): void {
  seat(Match.start(Session.start(presets().classic)));
}

export type LastGame = Stored<SavedGame> | { state: "slow" } | undefined;

/** This tab's game, or else the one played last. It needs no wasm. */
export async function findLastGame(): Promise<LastGame> {
  const journals = await replayJournals(games);
  const id = perTab.read(CURRENT) ?? local.read(CURRENT);
  if (typeof id !== "string") return undefined;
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
  await databaseAnswers();
  const last = await findLastGame();
  if (last && currentMatch.peek() === empty && !empty?.begun) openTable(last);
}

/** Lays the table when the page opens. A new visit does not reopen a finished game. */
export function openTable(last: LastGame): void {
  if (last?.state === "slow") {
    openTableLate();
    return;
  }
  const saved = wholeOf(last);
  const match = saved && Match.resume(saved);
  if (match && (!match.live.peek().ending || perTab.read(CURRENT))) {
    perTab.write(CURRENT, match.id);
    seat(match, saved);
    return;
  }
  match?.stop();
  match?.session.dispose();
  if (last && !match) trouble.value = { kind: last.state === "newer" ? "newer" : "damaged" };
  abandonMatch();
}

/** Takes the game off the table after a trap, and returns a function that lays it out again. */
export function rescueTable(): () => void {
  const broken = sitting.peek();
  broken?.stop();
  sitting.value = undefined;
  return () => {
    const match = broken?.latest && Match.resume({ ...broken.latest, id: broken.match.id });
    if (match) sitting.value = new Sitting(match, broken.latest, broken.autosave);
    else abandonMatch();
  };
}

/** Saves when the page is hidden, and shows the moves that other tabs make in this game. */
export function watchPage(): void {
  const leave = (): void => {
    const now = sitting.peek();
    if (now?.dirty || now?.match.clock?.running) now.save();
    writeJournals();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : catchUp()));
  games.watch((id) => {
    if (id === "" || id === currentMatch.peek()?.id) catchUp();
  });
}

async function catchUp(): Promise<void> {
  const asked = sitting.peek();
  const seen = asked?.latest;
  const game = seen && wholeOf(await games.get(asked.match.id).catch(() => undefined));
  const untouched = asked === sitting.peek() && asked?.latest === seen;
  if (!game || !untouched || asked?.dirty || !asked?.autosave.idle) return;
  if (game.pgn === seen?.pgn && game.clock?.paused === seen.clock?.paused) return;
  const match = Match.resume(game);
  if (match) seat(match, game);
}
