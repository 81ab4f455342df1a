import wasmUrl from "../../generated/files_bg.wasm?url";
import type { Job, Report } from "./protocol.ts";

/** Reads files in a worker of their own. Returns a function that stops it. */
export function startReading(files: File[], hear: (report: Report) => void): () => void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const stop = (): void => {
    worker.onmessage = null;
    worker.terminate();
  };
  const receive = (report: Report): void => {
    if (report.type === "crashed" || report.done) stop();
    hear(report);
  };
  worker.onmessage = ({ data }: MessageEvent<Report>) => receive(data);
  worker.onerror = () => receive({ type: "crashed" });
  worker.postMessage({ files, wasmUrl: new URL(wasmUrl, import.meta.url).href } satisfies Job);
  return stop;
}
