/**
 * Collections and studies. They have a database of their own, which Play never opens.
 *
 * A collection's games lie in blocks. A block's facts, keys and links are written in one
 * transaction, and read apart: a list needs only the facts.
 */
import { type IDBPDatabase, openDB } from "idb";
import type { Block } from "../../../core/files/protocol.ts";
import { type Fields, type Format, inspect, isObject, LOOSE, stamped, wholeOf } from "./format.ts";
import { askToPersist } from "./persistence.ts";

export interface Chapter {
  title: string;
  /** The record, with its cursor at the start. */
  link: string;
  /** The move of the main line at which it opens. */
  ply: number;
}

export interface Collection {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  created: number;
  /** How many games each block has. */
  blocks: number[];
  /** A study has these, and no blocks. */
  chapters?: Chapter[];
  /** Its import has not reached the end. */
  partial?: boolean;
  /** When it was deleted. It can be brought back until it is purged. */
  deleted?: number;
}

type Part = "facts" | "keys" | "links";
const PARTS: Part[] = ["facts", "keys", "links"];
const STORES = ["collections", ...PARTS];

export function isChapter(value: unknown): value is Chapter {
  const { title, link, ply }: Fields = isObject(value) ? value : {};
  return typeof title === "string" && typeof link === "string" && typeof ply === "number";
}

const COLLECTION: Format<Collection> = {
  read: (fields) => {
    const { id, name, created, blocks, chapters = [] } = fields;
    return typeof id === "string" &&
      typeof name === "string" &&
      Array.isArray(blocks) &&
      Array.isArray(chapters) &&
      chapters.every(isChapter)
      ? { ...fields, id, name, created: Number(created), blocks: blocks.map(Number) }
      : undefined;
  },
};

let connection: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = undefined;
  };
  const open = async (): Promise<IDBPDatabase> =>
    openDB("hive-library", undefined, {
      upgrade: (db) => {
        for (const name of STORES) db.createObjectStore(name, { keyPath: "id" });
      },
      blocking: (_from, _to, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
  connection ??= open().catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection;
}

const otherTabs = new BroadcastChannel("hive.collections");
const watchers = new Set<() => void>();
const tell = (): void => {
  for (const watcher of watchers) watcher();
};
otherTabs.onmessage = tell;

/** Hears of every change but a new block, in any tab, until the returned function is called. */
export function watchCollections(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** The oldest first. `unreadable` counts those that are damaged, or of a newer version. */
export async function readCollections(): Promise<{ found: Collection[]; unreadable: number }> {
  const raws: unknown[] = await (await database()).getAll("collections");
  const found = raws.flatMap((raw) => wholeOf(inspect(COLLECTION, raw)) ?? []);
  found.sort((a, b) => a.created - b.created);
  return { found, unreadable: raws.length - found.length };
}

/** Changes a collection as it is stored now. If it is not there, `blank` stands for it. */
export async function changeCollection(
  id: string,
  change: (now: Collection) => Partial<Collection>,
  blank?: Collection,
): Promise<void> {
  const { store, done } = (await database()).transaction("collections", "readwrite");
  const write = async (): Promise<void> => {
    const raw: unknown = await store.get(id);
    const now = raw === undefined ? blank : wholeOf(inspect(COLLECTION, raw));
    if (now) await store.put(stamped(COLLECTION, { ...now, ...change(now) }));
  };
  await Promise.all([write(), done]);
  otherTabs.postMessage(id);
  tell();
  askToPersist();
}

/** Adds all of a block or none of it. The first block creates its collection. */
export async function addBlock(blank: Collection, block: Block): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const collections = transaction.objectStore("collections");
  const write = async (): Promise<void> => {
    const now = wholeOf(inspect(COLLECTION, await collections.get(blank.id))) ?? blank;
    const id = [now.id, now.blocks.length];
    for (const part of PARTS) {
      await transaction.objectStore(part).put(stamped(LOOSE, { id, content: block[part] }));
    }
    const blocks = [...now.blocks, block.count];
    await collections.put(stamped(COLLECTION, { ...now, blocks, partial: true }));
  };
  const abort = (error: unknown): never => {
    // A request that fails aborts by itself, but one that throws does not.
    if (!transaction.error) transaction.abort();
    throw error;
  };
  await Promise.all([write().catch(abort), transaction.done]);
}

/** One part of a block, unless it is missing or of a newer version. */
export async function readBlock<Name extends Part>(
  part: Name,
  collection: string,
  number: number,
): Promise<Block[Name] | undefined> {
  const raw: unknown = await (await database()).get(part, [collection, number]);
  return wholeOf(inspect(LOOSE, raw))?.content as Block[Name] | undefined;
}

/** Frees the space of a collection that has been deleted. */
export async function purgeCollection(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const collections = transaction.objectStore("collections");
  const purge = async (): Promise<void> => {
    if (!wholeOf(inspect(COLLECTION, await collections.get(id)))?.deleted) return;
    const blocks = IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
    for (const part of PARTS) await transaction.objectStore(part).delete(blocks);
    await collections.delete(id);
  };
  await Promise.all([purge(), transaction.done]);
  otherTabs.postMessage(id);
  tell();
}
