/** Of several tabs, the one that was used last speaks for the player. The others follow storage. */
import { signal } from "@preact/signals";

const LOCK = "hive.online";

/** A page that is served over plain HTTP has no locks, and then every tab speaks. */
export const speaking = signal(!navigator.locks);
let queued: AbortController | undefined;

/** Waits for the lock, or with `steal` takes it from the tab that has it. */
export function speak(steal: boolean): void {
  if (speaking.peek()) return;
  queued?.abort();
  const request = new AbortController();
  queued = request;
  const hold = (): Promise<never> => {
    speaking.value = true;
    return new Promise(() => {});
  };
  navigator.locks
    .request(LOCK, steal ? { steal } : { signal: request.signal }, hold)
    .catch((error) => {
      if (queued !== request) return;
      // Any other failure means that this page may have no locks.
      speaking.value = error?.name !== "AbortError";
      speak(false);
    });
}
