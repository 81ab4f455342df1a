import wasmPath from "../../generated/files_bg.wasm?url";
import type { Batch, Job } from "./protocol.ts";

/** The worker did not load, or it stopped. A fault of a file is never thrown. */
export class ReaderFailed extends Error {}

/**
 * Reads files in a worker of their own, at most one batch ahead of the caller. It ends when the
 * caller stops or `signal` aborts. Throws a `ReaderFailed`.
 */
export async function* readFiles(job: Job, signal?: AbortSignal): AsyncGenerator<Batch> {
  if (signal?.aborted) return;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let settle: (answer?: Batch | string) => void = () => {};
  const ask = (message: unknown): Promise<Batch | string | undefined> =>
    new Promise((resolve) => {
      settle = resolve;
      worker.postMessage(message);
    });
  const stop = (): void => {
    worker.terminate();
    settle();
  };
  worker.onmessage = ({ data }) => settle(data);
  worker.onerror = ({ message }) => settle(message || "The reader did not load");
  signal?.addEventListener("abort", stop);
  try {
    let next = ask({ job, wasmUrl: new URL(wasmPath, import.meta.url).href });
    for (let batch = await next; batch && !signal?.aborted; batch = await next) {
      if (typeof batch === "string") throw new ReaderFailed(batch);
      if (batch.done) stop();
      else next = ask("next");
      yield batch;
      if (batch.done) return;
    }
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
