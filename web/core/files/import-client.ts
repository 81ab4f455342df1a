import wasmUrl from "../../generated/files_bg.wasm?url";
import type { Delivery, ImportJob, Source } from "./import-protocol.ts";

/**
 * Reads games in a worker, at most one block ahead of the caller. Ends early if `signal` aborts,
 * and yields "crashed" last if the worker fails.
 */
export async function* deliveries(
  source: Source,
  fingerprints: BigUint64Array,
  signal: AbortSignal,
): AsyncGenerator<Delivery | "crashed"> {
  const worker = new Worker(new URL("./import-worker.ts", import.meta.url), { type: "module" });
  const inbox: (Delivery | "crashed")[] = [];
  let wake = (): void => {};
  const receive = (message: Delivery | "crashed"): void => {
    inbox.push(message);
    wake();
  };
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = () => receive("crashed");
  signal.addEventListener("abort", () => wake());
  const url = new URL(wasmUrl, import.meta.url).href;
  worker.postMessage({ source, fingerprints, wasmUrl: url } satisfies ImportJob);
  try {
    while (!signal.aborted) {
      const message = inbox.shift();
      if (!message) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      yield message;
      if (message === "crashed" || message.done) return;
      worker.postMessage("stored");
    }
  } finally {
    worker.terminate();
  }
}
