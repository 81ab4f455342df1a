import { computed, signal } from "@preact/signals";
import type { Color } from "../../../core/game/types.ts";
import type { SavedClock } from "../storage/saved-game.ts";

/** A game that was closed for longer than this comes back paused, not lost on time. */
const LONGEST_RELOAD_MS = 120_000;

interface State extends SavedClock {
  /** Whose time runs unless the clock is paused. Nobody's before the first move or after the end. */
  side: Color | undefined;
  /** When `white` and `black` were right. */
  since: number;
}

/** A game clock. It counts by the wall clock and not by ticks, so a sleeping tab loses nothing. */
export class Clock {
  private readonly current;
  /** Changes whenever anything but the passing of time does. */
  readonly state = computed(() => this.current.value);

  constructor(saved: SavedClock, side?: Color, savedAt = Date.now()) {
    const stale = side !== undefined && Date.now() - savedAt > LONGEST_RELOAD_MS;
    this.current = signal<State>({ ...saved, paused: saved.paused || stale, side, since: savedAt });
  }

  get paused(): boolean {
    return this.current.value.paused;
  }

  /** Whose time is running now. */
  get running(): Color | undefined {
    return this.paused ? undefined : this.current.value.side;
  }

  left(color: Color): number {
    const state = this.current.value;
    // A system clock that is set back must not give time.
    const used = this.running === color ? Math.max(0, Date.now() - state.since) : 0;
    return Math.max(0, state[color] - used);
  }

  /** Starts a side's time, or stops both. A `mover` whose time was running gets the increment. */
  handTo(side: Color | undefined, mover?: Color): void {
    const earned = mover && this.running === mover;
    const { increment, paused } = this.current.peek();
    const bonus = earned ? { [mover]: this.left(mover) + increment } : {};
    this.change({ ...bonus, side, paused: paused && side !== undefined });
  }

  setPaused(paused: boolean): void {
    this.change({ paused });
  }

  save(): SavedClock {
    const { initial, increment, paused } = this.current.peek();
    return { initial, increment, paused, white: this.left("white"), black: this.left("black") };
  }

  private change(changes: Partial<State>): void {
    this.current.value = { ...this.current.peek(), ...this.save(), since: Date.now(), ...changes };
  }
}

/** `m:ss`, or `h:mm:ss`. It rounds up, so `0:00` means that the flag has fallen. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const pad = (value: number): string => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${pad(seconds)}`;
  return `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
