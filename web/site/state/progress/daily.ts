/** On which days the daily puzzle was solved. A day ends at midnight UTC, as the puzzle's does. */
import { dayNumber } from "../../../features/puzzle/daily.ts";
import { finished } from "../storage/progress.ts";

export function recordDaily(): void {
  finished.add(`daily.${dayNumber()}`, {});
}

/** A streak lasts until a whole day has gone by without a solve. */
export function dailyStreak(): { days: number; solvedToday: boolean } {
  const solved = (day: number): boolean => !!finished.get(`daily.${day}`);
  const solvedToday = solved(dayNumber());
  const last = solvedToday ? dayNumber() : dayNumber() - 1;
  let days = 0;
  while (solved(last - days)) days++;
  return { days, solvedToday };
}
