/** A browser may delete a site's storage, as Safari does after a week, unless it agrees not to. */

let asked = false;

/** Call it when there is something to keep. It asks once in a visit. */
export function askToPersist(): void {
  if (!asked) globalThis.navigator?.storage?.persist?.().catch(() => {});
  asked = true;
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
