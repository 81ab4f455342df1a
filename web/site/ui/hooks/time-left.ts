import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Color } from "../../../core/game/types.ts";
import type { Clock } from "../../state/match/clock.ts";

/** A side's time. The component is drawn again, and `onTick` called, when its digits change. */
export function useTimeLeft(clock: Clock, color: Color, onTick?: () => void): number {
  const ticks = useSignal(0);
  const counts = clock.counts(color);
  useEffect(() => {
    if (!counts) return undefined;
    const tick = (): void => {
      onTick?.();
      ticks.value++;
    };
    const timer = setTimeout(tick, (clock.shown(color) % 1000) + 1);
    return () => clearTimeout(timer);
  }, [clock, ticks.value, clock.state.value, counts]);
  return clock.shown(color);
}
