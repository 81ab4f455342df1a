/**
 * The records of collections. They have a database of their own, which Play never opens.
 *
 * They lie in numbered blocks. A block's three parts are written together and read apart: a list
 * needs the facts, the explorer adds the positions, and opening a game takes the links.
 */
import type { Block } from "../../../core/files/block.ts";
import { Connection } from "./connection.ts";
import { inspect, LOOSE, stamped, wholeOf } from "./format.ts";

const STORES = { facts: "facts", positions: "keys", links: "links" } as const;
type Part = keyof typeof STORES;

/** Where release 0.2 listed its collections and studies. */
const OLD_COLLECTIONS = "collections";

export const libraryDatabase = new Connection("hive-library", 1, ({ db }) => {
  for (const name of [OLD_COLLECTIONS, ...Object.values(STORES)]) {
    db.createObjectStore(name, { keyPath: "id" });
  }
});

/** The collections and studies of release 0.2 that have not been moved yet. */
export function readOldRows(id?: string): Promise<unknown[]> {
  return libraryDatabase.transact([OLD_COLLECTIONS], "readonly", (transaction) =>
    transaction.objectStore(OLD_COLLECTIONS).getAll(id),
  );
}

export function deleteOldRow(id: string): Promise<void> {
  return libraryDatabase.transact([OLD_COLLECTIONS], "readwrite", (transaction) =>
    transaction.objectStore(OLD_COLLECTIONS).delete(id),
  );
}

function blocksFrom(collection: string, first: number): IDBKeyRange {
  return IDBKeyRange.bound([collection, first], [collection, Number.POSITIVE_INFINITY]);
}

function contentOf<Name extends Part>(raw: unknown): Block[Name] | undefined {
  return wholeOf(inspect(LOOSE, raw))?.content as Block[Name] | undefined;
}

export function countBlocks(collection: string): Promise<number> {
  return libraryDatabase.transact([STORES.facts], "readonly", (transaction) =>
    transaction.objectStore(STORES.facts).count(blocksFrom(collection, 0)),
  );
}

/** One part of a block, unless it is missing or of a newer version. */
export async function readPart<Name extends Part>(
  part: Name,
  collection: string,
  number: number,
): Promise<Block[Name] | undefined> {
  const raw: unknown = await libraryDatabase.transact([STORES[part]], "readonly", (transaction) =>
    transaction.objectStore(STORES[part]).get([collection, number]),
  );
  return contentOf<Name>(raw);
}

export async function readLinks(collection: string, number: number): Promise<string[]> {
  const links = await readPart("links", collection, number);
  if (typeof links !== "string") throw new Error("The block's records are missing");
  return links.split("\n");
}

/** Every record of a collection, a block at a time. */
export async function* linksOf(collection: string): AsyncGenerator<string[]> {
  const count = await countBlocks(collection);
  for (let number = 0; number < count; number++) yield await readLinks(collection, number);
}

/** Stores all of a block or none of it: in place of the one with its number, or else at the end. */
export function writeBlock(collection: string, block: Block, number?: number): Promise<void> {
  return libraryDatabase.transact(Object.values(STORES), "readwrite", async (transaction) => {
    const place =
      number ?? (await transaction.objectStore(STORES.facts).count(blocksFrom(collection, 0)));
    for (const part of ["facts", "positions", "links"] as const) {
      const record = stamped(LOOSE, { id: [collection, place], content: block[part] });
      await transaction.objectStore(STORES[part]).put(record);
    }
  });
}

export function deleteBlocks(collection: string): Promise<void> {
  return libraryDatabase.transact(Object.values(STORES), "readwrite", async (transaction) => {
    for (const store of Object.values(STORES)) {
      await transaction.objectStore(store).delete(blocksFrom(collection, 0));
    }
  });
}
