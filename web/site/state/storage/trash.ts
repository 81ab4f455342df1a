/** Whatever is deleted lies here for a day, as it was stored, and can be brought back. */
import * as v from "valibot";
import { abandonUnsaved, unsaved } from "./autosave.ts";
import { deleteBlocks, deleteOldRow, readOldRows } from "./blocks.ts";
import { database } from "./database.ts";
import { inspect, matching, stamped, wholeOf } from "./format.ts";
import { collections } from "./saved-collection.ts";
import { games, pauseStored } from "./saved-game.ts";
import { reviews } from "./saved-review.ts";
import { chapters, eraseChapters, studies } from "./saved-study.ts";
import { TIME } from "./schemas.ts";
import { type Identified, newId, Store } from "./store.ts";

const KEPT_MS = 24 * 60 * 60 * 1000;

interface Kind {
  store: Store<Identified>;
  /** For a record with parts in other stores, which stay there until it is erased. */
  eraseParts?(id: string): Promise<void>;
  cameBack?(id: string): Promise<void>;
}

const KINDS = {
  // Its clock has not run while it was deleted.
  games: { store: games, cameBack: pauseStored },
  reviews: { store: reviews },
  chapters: { store: chapters },
  studies: { store: studies, eraseParts: eraseChapters },
  collections: { store: collections, eraseParts: deleteBlocks },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

const DELETED = v.object({
  id: v.string(),
  kind: v.picklist(Object.keys(KINDS) as KindName[]),
  /** What the user knows it by. */
  name: v.string(),
  time: TIME,
  record: v.looseObject({ id: v.any() }),
});

export type Deleted = v.InferOutput<typeof DELETED>;

export const trash = new Store<Deleted>("trash", {
  read: matching(DELETED),
  content: ({ id }) => id,
});

/** A record with parts has one entry however often it is deleted, since it has one set of parts. */
function entryId(kind: KindName, key: unknown): string {
  const { eraseParts }: Kind = KINDS[kind];
  return eraseParts ? `${kind} ${key}` : newId();
}

/** An entry for a record, for a caller that stores it in a transaction of its own. */
export function trashEntry(kind: KindName, record: Deleted["record"], name: string): Deleted {
  const id = entryId(kind, record.id);
  return stamped(trash.format, { id, kind, name, time: Date.now(), record }) as Deleted;
}

/** Resolves with nothing if the record was gone already. */
export async function moveToTrash(
  kind: KindName,
  key: IDBValidKey,
  name: string,
): Promise<Deleted | undefined> {
  const { store, eraseParts }: Kind = KINDS[kind];
  const latest = unsaved(store).find(({ id }) => id === key);
  const deleted = await database.transact([kind, "trash"], "readwrite", async (transaction) => {
    const records = transaction.objectStore(kind);
    const record = latest ? stamped(store.format, latest) : await records.get(key);
    if (record === undefined) return undefined;
    const entry = trashEntry(kind, record, name);
    await records.delete(key);
    await transaction.objectStore("trash").put(entry);
    return entry;
  });
  if (!deleted && eraseParts && (await readOldRows(String(key))).length > 0)
    throw new DOMException("Storage had no room to move it", "QuotaExceededError");
  abandonUnsaved(store, key);
  store.announce(key);
  trash.announce("");
  return deleted;
}

/** If its place has been taken meanwhile by other work, both are kept. */
export async function bringBack({ id, kind, name, record }: Deleted): Promise<void> {
  if (kind === "chapters") await bringBackStudy(String(record.study), name);
  const { store, eraseParts, cameBack }: Kind = KINDS[kind];
  const contentOf = (raw: unknown): string => {
    const value = wholeOf(inspect(store.format, raw));
    return value ? store.format.content(value) : JSON.stringify(raw);
  };
  const key = await database.transact([kind, "trash"], "readwrite", async (transaction) => {
    const [records, entries] = [transaction.objectStore(kind), transaction.objectStore("trash")];
    if (!(await entries.getKey(id))) return undefined;
    await entries.delete(id);
    const there: unknown = await records.get(record.id);
    if (there === undefined) return records.add(record);
    if (eraseParts || contentOf(there) === contentOf(record)) return undefined;
    return records.add({ ...record, id: newId() });
  });
  if (typeof key === "string") await cameBack?.(key);
  store.announce(key ?? "");
  trash.announce("");
}

/** A chapter shows only in its study, which is made anew under `name` if it has been erased. */
async function bringBackStudy(id: string, name: string): Promise<void> {
  if (await studies.get(id)) return;
  const deleted = wholeOf(await trash.get(entryId("studies", id)));
  if (deleted) await bringBack(deleted);
  else await studies.save({ id, name, created: Date.now(), updated: 0 }, []);
}

/** Frees the space. The parts go first, so that none is left without an entry. */
export async function erase({ id, kind, record }: Deleted): Promise<void> {
  const { store, eraseParts }: Kind = KINDS[kind];
  if (eraseParts && !(await store.get(record.id))) await eraseParts(record.id);
  await trash.change(id, (entries) => entries.delete(id));
}

/** For when storage is too full to take even an entry. */
export async function eraseAtOnce(kind: KindName, key: IDBValidKey): Promise<void> {
  const { store, eraseParts }: Kind = KINDS[kind];
  abandonUnsaved(store, key);
  if (eraseParts) await deleteOldRow(String(key));
  await store.change(key, (records) => records.delete(key));
  await eraseParts?.(String(key));
}

/** The latest first. Whatever has lain here for a day is erased. */
export async function deletedThings(): Promise<Deleted[]> {
  const all = (await trash.all()).flatMap(({ stored }) => wholeOf(stored) ?? []);
  const kept = all.filter(({ time }) => Date.now() - time < KEPT_MS);
  for (const old of all.filter((each) => !kept.includes(each))) await erase(old);
  return kept.sort((a, b) => b.time - a.time);
}
