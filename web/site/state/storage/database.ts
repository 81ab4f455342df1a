/** The database of the user's work: its stores, and how each earlier version becomes this one. */
import { Connection, type Transaction } from "./connection.ts";
import { isObject } from "./format.ts";
import { local } from "./web-storage.ts";

/** Raise it for a new store or index. Release 0.1 wrote 1, and 0.2 wrote 1 or 2. */
const VERSION = 3;

/** Each store has its records by `id`, and an index for each field listed. */
const STORES = {
  games: [],
  reviews: ["source"],
  studies: [],
  chapters: ["study"],
  collections: [],
  trash: [],
} satisfies Record<string, string[]>;

export type StoreName = keyof typeof STORES;

/** Release 0.1 kept each review in local storage, under this and its id. */
export const OLD_REVIEW_KEY = "hive.review.";

export const database = new Connection("hive", VERSION, (transaction, from) => {
  for (const [name, indexes] of Object.entries<string[]>(STORES)) {
    const store = transaction.db.objectStoreNames.contains(name)
      ? transaction.objectStore(name)
      : transaction.db.createObjectStore(name, { keyPath: "id" });
    for (const field of indexes) {
      if (!store.indexNames.contains(field)) store.createIndex(field, field);
    }
  }
  // If it fails, so does the upgrade, which the next opening tries again.
  if (from < 3) moveOldReviews(transaction).catch(() => {});
});

async function moveOldReviews(transaction: Transaction<"versionchange">): Promise<void> {
  const reviews = transaction.objectStore("reviews");
  const keys = local.keys().filter((key) => key.startsWith(OLD_REVIEW_KEY));
  const move = async (key: string): Promise<void> => {
    const [id, review] = [key.slice(OLD_REVIEW_KEY.length), local.read(key)];
    if (!isObject(review)) return;
    const there = await reviews.get(id);
    if (there?.link !== review.link) await reviews.put({ ...review, id: there ? `${id}-1` : id });
  };
  await Promise.all([...keys.map(move), transaction.done]);
  for (const key of keys) local.write(key, undefined);
}
