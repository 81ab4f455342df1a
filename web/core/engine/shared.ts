import { createEngine, type EngineClient, EngineError } from "./index.ts";

/** One engine for the whole page. Its worker is downloaded by the first request. */
export const engine: EngineClient = createEngine();

/**
 * Runs work that uses the engine, and returns a function that cancels it. `failed` hears that the
 * engine could not answer. Any other error is a fault, and is thrown on.
 */
export function withEngine(
  work: (signal: AbortSignal) => Promise<void>,
  failed: () => void,
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  work(signal).catch((error: unknown) => {
    if (signal.aborted && error === signal.reason) return;
    if (!(error instanceof EngineError)) throw error;
    if (!signal.aborted) failed();
  });
  return () => controller.abort();
}
