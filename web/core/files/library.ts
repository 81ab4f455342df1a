/** The library's part of the files module, which must have loaded. */
import type { GameIndex, IndexedBlock, Indexer } from "../../generated/files.js";
import { files } from "./load.ts";

export type {
  Column,
  Explored,
  ExploredMove,
  GameFilter,
  GameIndex,
  GameRow,
  Habit,
  IndexedBlock,
  Indexer,
  Selection,
  Tally,
} from "../../generated/files.js";

export function newIndexer(): Indexer {
  return new (files().Indexer)();
}

export function readFacts(facts: Uint8Array): IndexedBlock | undefined {
  return files().IndexedBlock.read(facts);
}

export function isNewer(facts: Uint8Array): boolean {
  return files().IndexedBlock.isNewer(facts);
}

export function newGameIndex(blocks: IndexedBlock[]): GameIndex {
  return new (files().GameIndex)(blocks.map((block) => block.share()));
}

export function hashBytes(bytes: Uint8Array): string {
  return files().hashBytes(bytes);
}

export function pgnOfLink(link: string): string | undefined {
  return files().pgnOfLink(link);
}
