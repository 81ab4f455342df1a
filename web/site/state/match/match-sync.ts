import { computed, effect, signal } from "@preact/signals";
import type { Autosave } from "../storage/autosave.ts";
import { wholeOf } from "../storage/format.ts";
import { amendGame, games, type SavedGame } from "../storage/saved-game.ts";
import type { Match } from "./match.ts";

/** Timers stand still while a device sleeps, so a running clock is looked at this often. */
const LOOK_MS = 1000;
/** A running clock is saved this often, which also tells other tabs that it is being watched. */
const HEARTBEAT_MS = 5000;

/** Where a match is saved, and who hears of it. */
export interface MatchStorage {
  autosave: Autosave<SavedGame>;
  /** The match is about to be saved. */
  saving(): void;
  /** Another tab has played on, and this one is out of date. */
  overtaken(game: SavedGame): void;
}

/** A match in one tab: saved as it changes, in step with other tabs, and timed while it is shown. */
export class MatchSync {
  /** Whether the database has the game. Unknown until it has answered. */
  readonly kept = signal<boolean | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** What is being changed is stored already. */
  private following = false;
  private stopTiming: (() => void) | undefined;
  private readonly stopWatching: () => void;
  private readonly release: () => void;
  private stopped = false;

  constructor(
    readonly match: Match,
    /** The latest state, which outlives a trap in the wasm. */
    public latest: SavedGame | undefined,
    readonly storage: MatchStorage,
  ) {
    this.release = match.hold();
    if (latest) this.kept.value = storage.autosave.idle;
    const state = computed(() => [
      match.session.edits.value,
      match.clock?.state.value,
      match.byLink.value,
      match.rated.value,
      match.asked.value,
    ]);
    const opened = state.peek();
    // The timer lets the move be drawn before the record is written.
    this.stopWatching = state.subscribe((now) => {
      if (now !== opened && !this.following) this.timer ??= setTimeout(() => this.save());
    });
  }

  get dirty(): boolean {
    return this.timer !== undefined;
  }

  /** Whether the database has been given every change, and has taken it. */
  get settled(): boolean {
    return !this.dirty && this.storage.autosave.idle;
  }

  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.latest = this.match.save();
    this.storage.saving();
    return this.storage.autosave.save(this.latest);
  }

  /** The game is on the screen. Only such a tab calls the flag. */
  show(): void {
    const { clock } = this.match;
    clock?.pauseIfDeserted();
    this.followSeries();
    this.stopTiming = effect(() => {
      const side = clock?.running;
      if (!side) return undefined;
      let timer: ReturnType<typeof setTimeout>;
      const wait = (): void => {
        timer = setTimeout(look, Math.min(clock.left(side) || LOOK_MS, LOOK_MS));
      };
      const look = (): void => {
        wait();
        // Negative once the system clock has been set back.
        const sinceSaved = Date.now() - (this.latest?.updated ?? 0);
        if (clock.flagged) this.callFlag();
        else if (Math.abs(sinceSaved) >= HEARTBEAT_MS) this.saveClock();
      };
      wait();
      return () => clearTimeout(timer);
    });
  }

  /** The players have left the game, so its clock stops. */
  hide(): void {
    if (!this.stopTiming) return;
    this.stopTiming();
    this.stopTiming = undefined;
    if (this.match.clock?.running) this.match.setPaused(true);
  }

  /** Stores the times of a running clock, unless another tab has changed the game. */
  async saveClock(): Promise<void> {
    const { latest: seen, match } = this;
    if (!seen || !this.stopTiming || !this.settled) return;
    if (!match.clock?.running || match.clock.flagged) return;
    const times = { clock: match.clock.save(), updated: Date.now() };
    const amend = (game: SavedGame): typeof times | undefined =>
      sameState(game, seen) ? times : undefined;
    const amended = await amendGame(match.id, amend).catch(() => undefined);
    if (amended && this.latest === seen) this.latest = amended;
  }

  /** Takes up what another tab has done to the game. */
  async catchUp(): Promise<void> {
    const { latest: seen, match } = this;
    const stored = seen && (await games.get(match.id).catch(() => null));
    if (!seen || stored === null || this.stopped || this.latest !== seen || !this.settled) return;
    const game = wholeOf(stored);
    this.kept.value = !!game;
    if (game && game.pgn !== seen.pgn) {
      this.storage.overtaken(game);
    } else if (game && !sameState(game, seen)) {
      this.latest = game;
      this.follow(() => match.follow(game));
    } else if (!game && match.clock?.running) {
      // It has been deleted, and comes back only if someone chooses to play on.
      this.follow(() => match.clock?.setPaused(true));
    }
  }

  /** Goes on to the next game of the match, if another tab has started it. */
  async followSeries(): Promise<void> {
    const id = this.match.nextGameId;
    const next = id && wholeOf(await games.get(id).catch(() => undefined));
    if (next && !this.stopped && this.match.nextGameId === id) this.storage.overtaken(next);
  }

  /** Stops saving and timing. It does not touch the wasm, which may have trapped. */
  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
    this.stopWatching();
    this.stopTiming?.();
    this.stopTiming = undefined;
  }

  /** Stops, and lets go of the match. */
  end(): void {
    this.stop();
    this.release();
  }

  /** A tab that has slept may have missed the move that was made in time. */
  private async callFlag(): Promise<void> {
    await this.catchUp();
    if (this.stopTiming) this.match.checkFlag();
  }

  private follow(change: () => void): void {
    this.following = true;
    change();
    this.following = false;
  }
}

function sameState(a: SavedGame, b: SavedGame): boolean {
  const state = ({ pgn, updated, clock, rated, asked }: SavedGame): string =>
    JSON.stringify([pgn, updated, clock?.paused, rated, asked]);
  return state(a) === state(b);
}
