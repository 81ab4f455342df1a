/** The library's part of the files module, which must have loaded. */
import type { GameIndex, IndexedBlock, Indexer } from "../../generated/files.js";
import type { Session } from "../game/session.ts";
import type { Attempt } from "../game/types.ts";
import { loadedFiles } from "./load.ts";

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

function files(): NonNullable<ReturnType<typeof loadedFiles>> {
  const loaded = loadedFiles();
  if (!loaded) throw new Error("The files module has not loaded");
  return loaded;
}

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

export function pgnOfLink(link: string, title?: string): string | undefined {
  return files().pgnOfLink(link, title);
}

/** The same for two moves from the cursor if they lead to one position, however it is turned. */
export function keyAfter(session: Session, { piece, to }: Attempt): string | undefined {
  return files().keyAfter(session.link(), piece, to.q, to.r);
}
