/** When the player's own mistakes come back. */
import { type Mistake, mistakes } from "../storage/progress.ts";

const DAY_MS = 86_400_000;
/** Days until it is due again, by how many times in a row it has been solved. Then it is learnt. */
const INTERVALS = [1, 2, 5, 14, 45];
/** A day's practice need not wait for the same hour. */
const EARLY_MS = 4 * 3_600_000;

export function isLearnt({ streak }: Mistake): boolean {
  return streak >= INTERVALS.length;
}

export function isDue(mistake: Mistake): boolean {
  return !isLearnt(mistake) && mistake.due <= Date.now();
}

/** Their IDs, the one met longest ago first. */
export function dueMistakes(): string[] {
  return mistakes.all().flatMap(([id, mistake]) => (isDue(mistake) ? id : []));
}

/** In how many days it comes back, unless it is learnt. */
export function daysUntil(mistake: Mistake): number | undefined {
  return isLearnt(mistake)
    ? undefined
    : Math.max(1, Math.round((mistake.due - Date.now()) / DAY_MS));
}

/** Only a try that was due moves it on. */
export function reschedule(id: string, solved: boolean): void {
  const mistake = mistakes.get(id);
  if (!mistake || !isDue(mistake)) return;
  const streak = solved ? mistake.streak + 1 : 0;
  const due = Date.now() + (INTERVALS[streak] ?? 0) * DAY_MS - EARLY_MS;
  mistakes.put(id, { ...mistake, streak, due });
}

/**
 * It counts as learnt and is not removed, or the next review or backup would bring it back.
 * Returns a function that undoes this.
 */
export function dismissMistake(id: string): () => void {
  const mistake = mistakes.get(id);
  if (mistake) mistakes.put(id, { ...mistake, streak: INTERVALS.length });
  return () => mistake && mistakes.put(id, mistake);
}
