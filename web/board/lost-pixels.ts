/**
 * A browser may empty every canvas, when its graphics process restarts or the page is in the
 * background. Most say so with `contextrestored`, but iOS does not.
 */

const listeners = new Set<() => void>();

export function reportLostPixels(): void {
  for (const listener of listeners) listener();
}

/** Listeners hear in the order that they came. Returns a function that stops this one. */
export function whenPixelsAreLost(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

globalThis.document?.addEventListener("visibilitychange", () => {
  if (!document.hidden) reportLostPixels();
});
