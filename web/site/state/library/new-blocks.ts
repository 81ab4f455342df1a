/** Reading files or links into blocks. The files module must have loaded. */

import { addPart, type Block, plain } from "../../../core/files/block.ts";
import { readFiles } from "../../../core/files/client.ts";
import type { Indexer } from "../../../core/files/library.ts";
import { type Found, orderOf } from "../../../core/files/protocol.ts";
import { pacer } from "../pace.ts";

/** Files, perhaps only one folder of a zip archive; or the links that an old backup holds. */
export type Source = { files: File[]; within?: string } | { links: string[] };

const BLOCK_RECORDS = 500;
/** Smaller files are read before a second worker could start. */
const SHARED_BYTES = 256 << 10;
const EVERYTHING = Number.POSITIVE_INFINITY;

export interface Step {
  /** The records that have come since the last step. */
  blocks: Block[];
  /** The games that could not be read to their end, or that come with a note. */
  found: Found[];
  /** From 0 to 1. */
  progress: number;
}

/** Ends early if `signal` aborts. Throws a `ReaderFailed`. */
export async function* newBlocks(
  source: Source,
  indexer: Indexer,
  signal: AbortSignal,
): AsyncGenerator<Step> {
  const reading =
    "links" in source ? addLinks(source.links, indexer) : addFiles(source, indexer, signal);
  for await (const { before, ...step } of reading) {
    if (signal.aborted) return;
    const least = step.progress < 1 ? BLOCK_RECORDS : 1;
    const blocks: Block[] = [];
    for (let ready = indexer.count(before); ready >= least; ready -= BLOCK_RECORDS) {
      blocks.push(plain(indexer.nextBlock(Math.min(ready, BLOCK_RECORDS))));
    }
    yield { ...step, blocks: blocks.filter(({ count }) => count > 0) };
  }
}

/** Every record that lay before this place in the files has been added. */
type Added = Omit<Step, "blocks"> & { before: number };

async function* addLinks(links: string[], indexer: Indexer): AsyncGenerator<Added> {
  const pace = pacer();
  for (let first = 0; first < links.length; first += BLOCK_RECORDS) {
    const found: Found[] = [];
    for (const link of links.slice(first, first + BLOCK_RECORDS)) {
      if (!indexer.addLink(link)) found.push({ file: "", failure: { error: "noGame" } });
      await pace();
    }
    yield {
      found,
      progress: Math.min(1, (first + BLOCK_RECORDS) / links.length),
      before: EVERYTHING,
    };
  }
}

/** Two workers read every other piece of the files. The one that is behind is heard first. */
async function* addFiles(
  source: { files: File[]; within?: string },
  indexer: Indexer,
  signal: AbortSignal,
): AsyncGenerator<Added> {
  const bytes = source.files.reduce((sum, file) => sum + file.size, 0);
  const count = bytes > SHARED_BYTES && navigator.hardwareConcurrency > 1 ? 2 : 1;
  const workers = Array.from({ length: count }, (_, index) => {
    const batches = readFiles({ ...source, want: "blocks", share: { index, count } }, signal);
    const first = batches.next();
    // Its failure is heard when its turn comes, unless the other's has ended the work by then.
    first.catch(() => {});
    return { batches, first: first as typeof first | undefined, reached: 0, progress: 0 };
  });
  const behind = () => workers.reduce((a, b) => (b.reached < a.reached ? b : a));
  try {
    for (let worker = behind(); worker.reached < EVERYTHING; worker = behind()) {
      const { done, value: batch } = await (worker.first ?? worker.batches.next());
      if (done) return;
      if (batch.part) addPart(indexer, batch.part);
      worker.first = undefined;
      worker.reached = batch.done ? EVERYTHING : orderOf(batch.reached);
      worker.progress = batch.done ? 1 : Math.min(batch.progress, 0.999);
      yield { found: batch.found, progress: behind().progress, before: behind().reached };
    }
  } finally {
    for (const { batches } of workers) batches.return(undefined).catch(() => {});
  }
}
