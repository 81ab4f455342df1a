/** When something that is being learnt comes back: an own mistake, or a line of a drill. */

const DAY_MS = 86_400_000;
/** Days until it is due again, by how many times in a row it has been solved. Then it is learnt. */
const INTERVALS = [1, 2, 5, 14, 45];
export const LEARNT = INTERVALS.length;
/** A day's practice need not wait for the same hour. */
const EARLY_MS = 4 * 3_600_000;

export interface Scheduled {
  streak: number;
  due: number;
}

export function isLearnt({ streak }: Scheduled): boolean {
  return streak >= LEARNT;
}

export function isDue(item: Scheduled): boolean {
  return !isLearnt(item) && item.due <= Date.now();
}

/** In how many days it comes back, unless it is learnt. */
export function daysUntil(item: Scheduled): number | undefined {
  return isLearnt(item) ? undefined : Math.max(1, Math.round((item.due - Date.now()) / DAY_MS));
}

export function afterTry(item: Scheduled, solved: boolean): Scheduled {
  const streak = solved ? item.streak + 1 : 0;
  return { streak, due: Date.now() + (INTERVALS[streak] ?? 0) * DAY_MS - EARLY_MS };
}
