/** The connection to IndexedDB. */
import { type IDBPDatabase, openDB } from "idb";

const DATABASE = "hive";
const STORES = ["games", "reviews"] as const;
export type StoreName = (typeof STORES)[number];

/** Nothing waits longer for the database than this. Some browsers neither open nor refuse it. */
const PATIENCE_MS = 3000;

/** The database has not opened yet, and still may. */
export class SlowStorage extends Error {}

let connection: { opened: Promise<IDBPDatabase>; overdue: Promise<never> } | undefined;

function forget(): void {
  connection = undefined;
}

/** It asks for no version unless a store is missing, so any release opens any other's database. */
async function open(version?: number): Promise<IDBPDatabase> {
  const missing = (db: IDBPDatabase): StoreName[] =>
    STORES.filter((name) => !db.objectStoreNames.contains(name));
  const db = await openDB(DATABASE, version, {
    upgrade: (older) => {
      for (const name of missing(older)) older.createObjectStore(name, { keyPath: "id" });
    },
    blocking: (_from, _to, event) => {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  if (missing(db).length === 0) return db;
  db.close();
  return open(db.version + 1);
}

function connect(): NonNullable<typeof connection> {
  connection ??= {
    opened: open().catch((error: unknown) => {
      forget();
      throw error;
    }),
    overdue: new Promise((_, reject) => setTimeout(() => reject(new SlowStorage()), PATIENCE_MS)),
  };
  return connection;
}

/** Rejects where storage is blocked, and with `SlowStorage` while it is overdue. */
export function database(): Promise<IDBPDatabase> {
  const { opened, overdue } = connect();
  return Promise.race([opened, overdue]);
}

/** For after `SlowStorage`: resolves when the database has opened or refused, however late. */
export async function databaseAnswers(): Promise<void> {
  await Promise.allSettled([connect().opened]);
}
