/** The count and the clocks of a game with real tiles. They outlast a reload. */
import { batch, computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { COLORS, opponent, SIDES } from "../../../core/game/lookup.ts";
import type { Color } from "../../../core/game/types.ts";
import { EMPTY, type Filled, surrounded } from "../../../features/siege/SiegeCounter.tsx";
import { Clock, freshClock } from "../../state/match/clock.ts";
import { matching } from "../../state/storage/format.ts";
import { CLOCK, type TimeControl } from "../../state/storage/saved-game.ts";
import { COLOR, soundItems, TIME } from "../../state/storage/schemas.ts";
import { Slot } from "../../state/storage/slot.ts";
import { controlOf, timesLike } from "../../ui/new-game/times.ts";

const FILLED = soundItems(v.picklist(SIDES.map(([name]) => name)));

const KEPT = v.object({
  filled: v.fallback(v.object({ white: FILLED, black: FILLED }), { white: [], black: [] }),
  clock: v.fallback(v.optional(CLOCK), undefined),
  /** Whose time runs. */
  side: v.fallback(v.optional(COLOR), undefined),
  updated: v.fallback(TIME, 0),
});
type Kept = Omit<v.InferOutput<typeof KEPT>, "filled"> & { filled: Filled };

const slot = new Slot<Kept>("hive.companion", { read: matching(KEPT) });

export class RealGame {
  readonly filled = signal(EMPTY);
  readonly clock = signal<Clock | undefined>(undefined);
  readonly over = computed(() => surrounded(this.filled.value).length > 0);

  constructor() {
    const kept = slot.read();
    if (kept) this.restore(kept);
    else this.setClocks(controlOf({ ...timesLike(undefined), timed: true }));
  }

  /** Keeps every change, until the returned function is called. That pauses the clocks. */
  start(): () => void {
    const stopKeeping = effect(() => this.keep());
    // A pause and not an end, since the last side may have been tapped by mistake.
    const stopJudging = this.over.subscribe((over) => over && this.pause());
    return () => {
      this.pause();
      stopJudging();
      stopKeeping();
    };
  }

  /** Stops both clocks when a flag has fallen, and otherwise stores the time. */
  tick(): void {
    const clock = this.clock.peek();
    if (clock?.flagged) clock.handTo(undefined);
    else this.keep();
  }

  /** A player has moved. Before the clocks run, that may be either player. */
  endTurn(color: Color): void {
    const clock = this.clock.peek();
    if (!clock || this.over.peek() || COLORS.some((each) => clock.left(each) === 0)) return;
    if (clock.paused) clock.setPaused(false);
    else if (clock.running !== opponent(color)) clock.handTo(opponent(color), color);
  }

  setClocks(control: TimeControl | undefined): void {
    this.clock.value = control && new Clock(freshClock(control));
  }

  reset(): void {
    this.filled.value = EMPTY;
    this.setClocks(this.clock.peek()?.control);
  }

  /** Returns a function that brings this moment back, with the clocks paused. */
  mark(): () => void {
    const { clock, ...rest } = this.state();
    return () => this.restore({ ...rest, clock: clock && { ...clock, paused: !!rest.side } });
  }

  private pause(): void {
    const clock = this.clock.peek();
    if (clock?.running) clock.setPaused(true);
  }

  private keep(): void {
    slot.write(this.state());
  }

  private state(): Kept {
    const clock = this.clock.value;
    const side = clock?.state.value.side;
    return { filled: this.filled.value, clock: clock?.save(), side, updated: Date.now() };
  }

  private restore({ filled, clock, side, updated }: Kept): void {
    batch(() => {
      this.filled.value = filled;
      this.clock.value = clock && new Clock(clock, side, updated);
    });
  }
}
