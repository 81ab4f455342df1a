/** Work that only one tab should do at a time. */
import { pause } from "../../core/engine/pause.ts";

/** A tab that holds the lock for longer than this has been frozen. */
const PATIENCE_MS = 10_000;

/** Resolves with a function that releases the lock. It goes ahead where no lock is to be had. */
export function lock(name: string, signal: AbortSignal): Promise<() => void> {
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  pause(PATIENCE_MS, signal).then(giveUp, giveUp);
  return new Promise((granted) => {
    const without = (): void => granted(() => {});
    if (!navigator.locks) return without();
    const hold = (): Promise<void> => new Promise((release) => granted(release));
    navigator.locks.request(name, { signal: waiting.signal }, hold).catch(without);
  });
}
