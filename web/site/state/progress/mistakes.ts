/** When the player's own mistakes come back. */
import { mistakes } from "../storage/progress.ts";
import { afterTry, isDue, LEARNT } from "./schedule.ts";

/** Their IDs, the one met longest ago first. */
export function dueMistakes(): string[] {
  return mistakes.all().flatMap(([id, mistake]) => (isDue(mistake) ? id : []));
}

/** Only a try that was due moves it on. */
export function reschedule(id: string, solved: boolean): void {
  const mistake = mistakes.get(id);
  if (mistake && isDue(mistake)) mistakes.put(id, { ...mistake, ...afterTry(mistake, solved) });
}

/**
 * It counts as learnt and is not removed, or the next review or backup would bring it back.
 * Returns a function that undoes this.
 */
export function dismissMistake(id: string): () => void {
  const mistake = mistakes.get(id);
  if (mistake) mistakes.put(id, { ...mistake, streak: LEARNT });
  return () => mistake && mistakes.put(id, mistake);
}
