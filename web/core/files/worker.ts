/** Reads one job's files away from the page. Each message is answered by a batch, or by why not. */
import type { Bytes } from "../../generated/files.js";
import init from "../../generated/files.js";
import { loadWasm } from "../download.ts";
import { batches } from "./batches.ts";
import type { Batch, Job } from "./protocol.ts";

/** Only a worker has it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

let rest: Generator<Batch> | undefined;

function open(file: File): Bytes {
  const reader = new FileReaderSync();
  return {
    size: file.size,
    read: (start, end) => new Uint8Array(reader.readAsArrayBuffer(file.slice(start, end))),
  };
}

async function answer(message: { job: Job; wasmUrl: string } | "next"): Promise<Batch> {
  if (message !== "next") {
    await loadWasm(message.wasmUrl, init);
    rest = batches(message.job, open);
  }
  return rest?.next().value;
}

addEventListener("message", async ({ data }) => postMessage(await answer(data).catch(String)));
