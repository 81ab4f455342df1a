/** A time control as people type it. */
import { allowanceOf } from "../../state/match/clock.ts";
import type { Allowance, TimeControl } from "../../state/storage/saved-game.ts";

const MINUTE = 60_000;
const SECOND = 1000;

export interface Time {
  minutes: number;
  /** In seconds. */
  increment: number;
}

export interface TimeChoice extends Time {
  timed: boolean;
  /** Whether Black has `blackTime`, and not the same as White. */
  uneven: boolean;
  blackTime: Time;
}

/** Such as "5+3". */
export function nameOf({ minutes, increment }: Time): string {
  return `${minutes}+${increment}`;
}

export function timesLike(control: TimeControl | undefined): TimeChoice {
  const shown = control ?? { initial: 10 * MINUTE, increment: 5 * SECOND };
  const typed = ({ initial, increment }: Allowance): Time => ({
    minutes: initial / MINUTE,
    increment: increment / SECOND,
  });
  const blackTime = typed(allowanceOf(shown, "black"));
  return { ...typed(shown), timed: !!control, uneven: !!shown.odds, blackTime };
}

export function controlOf(choice: TimeChoice): TimeControl | undefined {
  const exact = ({ minutes, increment }: Time): Allowance => ({
    initial: minutes * MINUTE,
    increment: increment * SECOND,
  });
  if (!choice.timed) return undefined;
  return { ...exact(choice), ...(choice.uneven && { odds: exact(choice.blackTime) }) };
}
