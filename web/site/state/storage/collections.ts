/** Reading and changing the collections of the library. */
import * as v from "valibot";
import { once } from "../../../core/download.ts";
import { deleteOldRow, readOldRows } from "./blocks.ts";
import { inspect, stamped, wholeOf } from "./format.ts";
import { askToPersist } from "./persistence.ts";
import { type Collection, collections } from "./saved-collection.ts";
import { soundItems } from "./schemas.ts";
import { newId } from "./store.ts";
import { eraseAtOnce, moveToTrash } from "./trash.ts";

export { type Collection, collections };

const TEMPORARY_MS = 24 * 60 * 60 * 1000;

export function blankCollection(name: string): Collection {
  return { id: newId(), name, created: Date.now(), count: 0, edition: newId() };
}

/** The library's collections, the oldest first, and how many more are damaged or newer. */
export async function surveyCollections(): Promise<{ found: Collection[]; unreadable: number }> {
  const left = (await moveOldCollections()) ? [] : await oldCollections();
  const unmoved = left.filter(({ deleted }) => !deleted).map(({ collection }) => collection);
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

async function oldCollections(): Promise<{ collection: Collection; deleted?: number }[]> {
  return v.parse(soundItems(OLD_COLLECTION), await readOldRows()).map((old) => {
    const { id, name, created, blocks, partial: unfinished, deleted } = old;
    const count = blocks.reduce((sum, games) => sum + games, 0);
    return { collection: { id, name, created, count, edition: "", unfinished }, deleted };
  });
}

/** Each is moved once, and its blocks stay where they are. Resolves with whether storage took all. */
const moveOldCollections = once(async (): Promise<boolean> => {
  let tookAll = true;
  for (const { collection, deleted } of await oldCollections()) {
    const { id, name } = collection;
    try {
      await changeCollection(id, {}, collection);
      if (deleted) await moveToTrash("collections", id, name);
      await deleteOldRow(id);
    } catch {
      tookAll = false;
    }
  }
  return tookAll;
});
