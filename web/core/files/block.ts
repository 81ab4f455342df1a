/** Records as they cross from a worker to the page, and from there to storage. */
import type { Indexed, Indexer } from "../../generated/files.js";

export type Block = Pick<Indexed, "count" | "facts" | "positions" | "links" | "places">;

/** Copies it out of the files module, and frees it there. */
export function plain(indexed: Indexed): Block {
  const { count, facts, positions, links, places } = indexed;
  indexed.free();
  return { count, facts, positions, links, places };
}

export function addPart(indexer: Indexer, { facts, positions, links, places }: Block): void {
  indexer.addPart(facts, positions, links, places);
}
