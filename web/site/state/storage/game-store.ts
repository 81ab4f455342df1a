/** Saved games, in IndexedDB. Every function rejects where storage is blocked or full. */
import { type IDBPDatabase, openDB } from "idb";
import { inspect, newGameId, type SavedGame, type Stored } from "./saved-game.ts";

const DATABASE = "hive";
export const GAMES = "games";
/** Some browsers neither open nor refuse a blocked database. */
const PATIENCE_MS = 3000;

let connection: Promise<IDBPDatabase> | undefined;

export function database(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= new Promise<IDBPDatabase>((resolve, reject) => {
    setTimeout(() => reject(new Error("the database did not open")), PATIENCE_MS);
    // No version is asked for, so a database that a later release has upgraded still opens.
    openDB(DATABASE, undefined, {
      upgrade: (db) => db.createObjectStore(GAMES, { keyPath: "id" }),
      blocking: (_from, _to, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).then(resolve, reject);
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection;
}

/** Carries the id of each game that another tab changes. */
export const changes = new BroadcastChannel("hive.games");

export async function loadGame(id: string): Promise<Stored | undefined> {
  const raw: unknown = await (await database()).get(GAMES, id);
  return raw === undefined ? undefined : inspect(raw);
}

/**
 * Stores a game, and returns the id that it is stored under. `known` holds the records that the
 * caller has seen under this id. If another is there, both are kept, and this one gets a new id.
 */
export async function saveGame(game: SavedGame, known: readonly string[]): Promise<string> {
  const transaction = (await database()).transaction(GAMES, "readwrite");
  const write = async (): Promise<string> => {
    const raw: unknown = await transaction.store.get(game.id);
    const id = raw === undefined || holds(raw, [...known, game.pgn]) ? game.id : newGameId();
    await transaction.store.put({ ...game, id });
    return id;
  };
  const [id] = await Promise.all([write(), transaction.done]);
  changes.postMessage(id);
  return id;
}

/** Removes a game, unless another tab has changed it. */
export async function discardGame({ id, pgn }: SavedGame): Promise<void> {
  const transaction = (await database()).transaction(GAMES, "readwrite");
  const remove = async (): Promise<void> => {
    if (holds(await transaction.store.get(id), [pgn])) await transaction.store.delete(id);
  };
  await Promise.all([remove(), transaction.done]);
}

function holds(raw: unknown, records: readonly string[]): boolean {
  const stored = inspect(raw);
  return stored.state === "whole" && records.includes(stored.game.pgn);
}
