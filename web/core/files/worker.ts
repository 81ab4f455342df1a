/** Reads one job's files away from the page, and reports as it goes. */
import init from "../../generated/files.js";
import { loadWasm } from "../download.ts";
import { readFiles } from "./files.ts";
import type { Found, Job, Report } from "./protocol.ts";

const REPORT_EVERY_MS = 150;

const report: (message: Report) => void = (message) => postMessage(message);

async function work({ files, wasmUrl }: Job): Promise<void> {
  await loadWasm(wasmUrl, init);
  const waiting: Found[] = [];
  let reported = performance.now();
  for await (const [found, progress] of readFiles(files)) {
    waiting.push(found);
    if (performance.now() - reported < REPORT_EVERY_MS) continue;
    report({ type: "found", found: waiting.splice(0), progress, done: false });
    reported = performance.now();
  }
  report({ type: "found", found: waiting, progress: 1, done: true });
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  work(data).catch(() => report({ type: "crashed" }));
});
