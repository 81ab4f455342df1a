import type { Color } from "../../../../core/game/types.ts";
import type { Clock } from "../../../state/match/clock.ts";

const THINK_MS = 2000;
/** On a clock it spends this share of its time on a move, and half of the increment. */
const SHARE_OF_CLOCK = 1 / 30;
/** It never spends this much of its time. */
export const RESERVE_MS = 1000;

/** How long the computer may think about a move, which is also the most that it is charged. */
export function timeForMove(clock: Clock | undefined, color: Color): number {
  if (!clock) return THINK_MS;
  const spare = Math.max(0, clock.left(color) - RESERVE_MS);
  const share = spare * SHARE_OF_CLOCK + clock.control.increment / 2;
  return Math.floor(Math.min(THINK_MS, share, spare / 4));
}
