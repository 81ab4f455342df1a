/** Adding the games of some files to a collection, block by block. */

import type { Block } from "../../../core/files/block.ts";
import { ReaderFailed } from "../../../core/files/client.ts";
import { newIndexer } from "../../../core/files/library.ts";
import { loadFiles } from "../../../core/files/load.ts";
import { linksOf, writeBlock } from "../storage/blocks.ts";
import { type Collection, changeCollection } from "../storage/collections.ts";
import { SlowStorage } from "../storage/connection.ts";
import { holdBlock, isHeld } from "./loaded-blocks.ts";
import { newBlocks, type Source } from "./new-blocks.ts";
import { blankReport, type ImportReport, withRemarks } from "./report.ts";

/** The explorer holds every position of every game in memory. */
export const MOST_GAMES = 500_000;
/** Whoever shows the collection reads it again when its count changes. */
const COUNT_EVERY_MS = 1000;

export interface Filling {
  collection: Collection;
  source: Source;
  /** How many more games it may take. */
  room: number;
  signal: AbortSignal;
  hear(report: ImportReport): void;
}

/** Passes over the records that the collection has, so the same files again add only the rest. */
export async function fill(filling: Filling): Promise<ImportReport> {
  const { collection, source, room, signal, hear } = filling;
  let report = blankReport(collection);
  let [stored, counted] = [0, Number.NEGATIVE_INFINITY];

  const store = async (block: Block): Promise<void> => {
    if (performance.now() - counted > COUNT_EVERY_MS) {
      // First, so that no block is ever stored without its collection.
      const changes = { unfinished: true, count: collection.count + stored };
      await changeCollection(collection.id, changes, collection);
      counted = performance.now();
    }
    await writeBlock(collection.id, block);
  };
  const storeOrHold = async (block: Block): Promise<void> => {
    const hold = (): void => holdBlock(collection.id, block);
    return isHeld(collection.id) ? hold() : store(block).catch(hold);
  };

  const run = async (): Promise<ImportReport["state"]> => {
    await loadReader();
    const indexer = newIndexer();
    try {
      if (!collection.temporary) {
        for await (const links of linksOf(collection.id)) indexer.passOver(links);
      }
      for await (const { blocks, found, progress } of newBlocks(source, indexer, signal)) {
        report = withRemarks({ ...report, progress }, found);
        for (const block of blocks) {
          if (stored + block.count > room) return "full";
          await (collection.temporary ? storeOrHold : store)(block);
          stored += block.count;
          report = { ...report, read: report.read + block.count };
        }
        report = { ...report, read: stored + indexer.repeats };
        hear(report);
      }
      return signal.aborted ? "stopped" : "done";
    } finally {
      indexer.free();
    }
  };
  const state = await run().catch(stateAfter);
  return { ...report, state };
}

export function loadReader(): Promise<void> {
  return loadFiles().catch((cause: unknown) => {
    throw new ReaderFailed(String(cause));
  });
}

/** A fault of the page's own goes on to whatever reports those. */
export function stateAfter(error: unknown): ImportReport["state"] {
  if (error instanceof ReaderFailed) return "unread";
  if (error instanceof DOMException || error instanceof SlowStorage) return "refused";
  reportError(error);
  return "failed";
}
