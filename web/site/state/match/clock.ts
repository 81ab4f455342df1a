import { computed, signal } from "@preact/signals";
import type { Color } from "../../../core/game/types.ts";
import type { Allowance, SavedClock, TimeControl } from "../storage/saved-game.ts";
import { Stopwatch } from "./stopwatch.ts";

/** A game that was closed for longer than this comes back paused. */
const LONGEST_RELOAD_MS = 120_000;
/** Giving up increments leaves a player this long to move, if they had as much. */
const LEAST_AFTER_TAKE_BACK_MS = 5000;
/** With less than this, a clock turns red and sounds a warning. */
export const LOW_TIME_MS = 20_000;

interface State extends SavedClock {
  /** Whose time runs unless the clock is paused. Nobody's before the first move or after the end. */
  side: Color | undefined;
  /** Has run since `white` and `black` were right. */
  since: Stopwatch;
}

/**
 * A game clock. A person's time goes by the wall clock and not by ticks, so a sleeping tab loses
 * nothing. The computer's goes only by what it is charged for thinking.
 */
export class Clock {
  private readonly current;
  /** Changes whenever anything but the passing of time does. */
  readonly state = computed(() => this.current.value);
  /** While the computer searches: for how long it has, and the most that it will be charged. */
  private readonly thought = signal<{ since: Stopwatch; most: number } | undefined>(undefined);

  constructor(
    saved: SavedClock,
    side?: Color,
    savedAt = Date.now(),
    private readonly computer?: Color,
    /** Online, each device times its own player. Another's time is a guess, and never runs out here. */
    private readonly timedElsewhere?: (color: Color) => boolean,
  ) {
    this.current = signal<State>({ ...saved, side, since: new Stopwatch(savedAt) });
    this.pauseIfDeserted();
  }

  get control(): TimeControl {
    const { initial, increment, odds } = this.current.peek();
    return { initial, increment, ...(odds && { odds }) };
  }

  get paused(): boolean {
    return this.current.value.paused && this.pausable;
  }

  get pausable(): boolean {
    return !this.timedElsewhere;
  }

  /** Whose time is running now. */
  get running(): Color | undefined {
    return this.paused ? undefined : this.current.value.side;
  }

  /** The running side, if it has no time left. */
  get flagged(): Color | undefined {
    const side = this.running;
    const ours = side && side !== this.computer && !this.timedElsewhere?.(side);
    return ours && this.left(side) === 0 ? side : undefined;
  }

  /** Whether the time on a side's face is going down. */
  counts(color: Color): boolean {
    if (this.running !== color) return false;
    const thought = this.thought.value;
    return color !== this.computer || (!!thought && thought.since.elapsed() < thought.most);
  }

  left(color: Color): number {
    const state = this.current.value;
    const used = this.running === color && color !== this.computer ? state.since.elapsed() : 0;
    return Math.max(0, state[color] - used);
  }

  /** What a side's face shows: its time, less what the computer is about to be charged. */
  shown(color: Color): number {
    const thought = color === this.computer && this.thought.value;
    return this.left(color) - (thought ? Math.min(thought.since.elapsed(), thought.most) : 0);
  }

  /** Runs the computer's face for at most so long, until it is charged or the clock changes. */
  startThinking(most: number): void {
    this.thought.value = { since: new Stopwatch(), most };
  }

  /** Starts a side's time, or stops both. A `mover` who was on the clock gets the increment. */
  handTo(side: Color | undefined, mover?: Color): void {
    const { paused, side: before } = this.current.peek();
    const earns = mover && mover === before;
    const bonus = earns ? { [mover]: this.left(mover) + this.incrementOf(mover) } : {};
    this.change({ ...bonus, side, paused: paused && side !== undefined });
  }

  /** For a move that has been taken back. */
  withdrawIncrement(mover: Color): void {
    const left = this.left(mover);
    const least = Math.min(left, LEAST_AFTER_TAKE_BACK_MS);
    this.change({ [mover]: Math.max(least, left - this.incrementOf(mover)) });
  }

  charge(color: Color, milliseconds: number): void {
    this.change({ [color]: Math.max(0, this.left(color) - milliseconds) });
  }

  setPaused(paused: boolean): void {
    if (this.pausable) this.change({ paused });
  }

  /** Takes a time that was measured on another device. */
  set(color: Color, left: number): void {
    this.change({ [color]: left });
  }

  /** Takes the times that another tab has saved for the same position. */
  follow(saved: SavedClock, savedAt: number): void {
    if (saved.paused) this.thought.value = undefined;
    this.current.value = { ...this.current.peek(), ...saved, since: new Stopwatch(savedAt) };
    this.pauseIfDeserted();
  }

  /**
   * For a clock that nobody has been looking at. A reload is charged, but after a longer absence,
   * or one that would lose the game, the clock stands paused at the times last seen.
   */
  pauseIfDeserted(): void {
    const state = this.current.peek();
    const deserted = state.since.elapsed() > LONGEST_RELOAD_MS || this.flagged;
    if (this.running && this.pausable && deserted) this.current.value = { ...state, paused: true };
  }

  save(): SavedClock {
    const { paused } = this.current.peek();
    return { ...this.control, paused, white: this.left("white"), black: this.left("black") };
  }

  private incrementOf(color: Color): number {
    return allowanceOf(this.control, color).increment;
  }

  private change(changes: Partial<State>): void {
    const since = new Stopwatch();
    this.thought.value = undefined;
    this.current.value = { ...this.current.peek(), ...this.save(), since, ...changes };
  }
}

export function allowanceOf({ odds, ...shared }: TimeControl, color: Color): Allowance {
  return (color === "black" && odds) || shared;
}

export function freshClock(control: TimeControl): SavedClock {
  const black = allowanceOf(control, "black").initial;
  return { ...control, white: control.initial, black, paused: false };
}

/** The same players' times when they have changed colours. */
export function swapTimes({ odds, ...white }: TimeControl): TimeControl {
  return odds ? { ...odds, odds: white } : white;
}

/** `m:ss`, or `h:mm:ss`. It rounds up, so `0:00` means that the flag has fallen. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const pad = (value: number): string => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${pad(seconds)}`;
  return `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
