/** Reading and changing the collections of the library. */
import * as v from "valibot";
import { once } from "../../../core/download.ts";
import { libraryDatabase, OLD_COLLECTIONS } from "./blocks.ts";
import { inspect, stamped, wholeOf } from "./format.ts";
import { askToPersist } from "./persistence.ts";
import { type Collection, collections } from "./saved-collection.ts";
import { newId } from "./store.ts";
import { eraseAtOnce, moveToTrash } from "./trash.ts";

export { type Collection, collections };

const TEMPORARY_MS = 24 * 60 * 60 * 1000;

export function blankCollection(name: string): Collection {
  return { id: newId(), name, created: Date.now(), count: 0, edition: newId() };
}

/** The library's collections, the oldest first, and how many more are damaged or newer. */
export async function surveyCollections(): Promise<{ found: Collection[]; unreadable: number }> {
  const unmoved = await moveOldCollections();
  const rows = await collections.all();
  const whole = rows.flatMap(({ stored }) => wholeOf(stored) ?? []);
  if (whole.some(isExpired)) eraseTemporary().catch(() => {});
  const found = [...whole, ...unmoved.filter(({ id }) => !rows.some(({ key }) => key === id))];
  return {
    found: found.filter(({ temporary }) => !temporary).sort((a, b) => a.created - b.created),
    unreadable: rows.length - whole.length,
  };
}

export async function readCollections(): Promise<Collection[]> {
  return (await surveyCollections()).found;
}

export async function readCollection(id: string): Promise<Collection | undefined> {
  return (await readCollections()).find((collection) => collection.id === id);
}

/** Changes a collection as it is stored now. If it is not there, `blank` stands for it. */
export async function changeCollection(
  id: string,
  changes: Partial<Collection>,
  blank?: Collection,
): Promise<void> {
  await collections.change(id, async (records) => {
    const raw: unknown = await records.get(id);
    const now = raw === undefined ? blank : wholeOf(inspect(collections.format, raw));
    if (now) await records.put(stamped(collections.format, { ...now, ...changes }));
  });
  if (!blank?.temporary) askToPersist();
}

/** A closed tab cannot erase what it had open in Review, so a later one does. */
function isExpired({ temporary, created }: Collection): boolean {
  return !!temporary && Date.now() - created > TEMPORARY_MS;
}

/** Erases the temporary collections that are a day old, and the one with this id. */
export async function eraseTemporary(id?: string): Promise<void> {
  for (const { stored } of await collections.all()) {
    const collection = wholeOf(stored);
    if (!collection?.temporary || (collection.id !== id && !isExpired(collection))) continue;
    await eraseAtOnce("collections", collection.id);
  }
}

/** As release 0.2 wrote one. A study had `chapters`, and has a migration of its own. */
const OLD_COLLECTION = v.object({
  id: v.string(),
  name: v.string(),
  created: v.fallback(v.number(), 0),
  version: v.literal(1),
  blocks: v.array(v.number()),
  chapters: v.optional(v.never()),
  partial: v.optional(v.boolean()),
  deleted: v.optional(v.number()),
});

/** Each is moved once, and its blocks stay where they are. Resolves with those that storage refused. */
const moveOldCollections = once(async (): Promise<Collection[]> => {
  const rows: unknown[] = await libraryDatabase.transact([OLD_COLLECTIONS], "readonly", (old) =>
    old.objectStore(OLD_COLLECTIONS).getAll(),
  );
  const unmoved: Collection[] = [];
  for (const row of rows) {
    const old = v.safeParse(OLD_COLLECTION, row);
    if (!old.success) continue;
    const { id, name, created, blocks, partial: unfinished, deleted } = old.output;
    const count = blocks.reduce((sum, games) => sum + games, 0);
    const collection = { id, name, created, count, edition: "", unfinished };
    try {
      await changeCollection(id, {}, collection);
      if (deleted) await moveToTrash("collections", id, name);
      await libraryDatabase.transact([OLD_COLLECTIONS], "readwrite", (transaction) =>
        transaction.objectStore(OLD_COLLECTIONS).delete(id),
      );
    } catch {
      if (!deleted) unmoved.push(collection);
    }
  }
  return unmoved;
});
