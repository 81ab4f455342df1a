/** Everything that the page stores, as one file. */
import { changes, database, GAMES } from "./game-store.ts";
import { newGameId } from "./saved-game.ts";
import { reloadSettings } from "./settings.ts";
import { isObject, local } from "./web-storage.ts";

const FORMAT = "hive-backup";
const VERSION = 1;
/** Room for about twenty thousand games. */
const LARGEST_BYTES = 64 << 20;
/** The keys of local storage that belong in a backup. */
const PREFERENCES = /^hive\.(settings$|puzzles\.|review\.)/;

export type BackupFault = "tooLarge" | "notBackup" | "newer";

export interface Restored {
  added: number;
  /** Games that were here already. */
  known: number;
}

export async function writeBackup(): Promise<string> {
  const games: unknown[] = await (await database()).getAll(GAMES);
  const keys = local.keys().filter((key) => PREFERENCES.test(key));
  const preferences = Object.fromEntries(keys.map((key) => [key, local.read(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, games, preferences }, undefined, 1);
}

/** Adds a backup to what is stored. It replaces nothing: a game that differs is kept as a copy. */
export async function restoreBackup(file: Blob): Promise<Restored | BackupFault> {
  if (file.size > LARGEST_BYTES) return "tooLarge";
  const backup = parse(await file.text());
  if (!isObject(backup) || backup.format !== FORMAT) return "notBackup";
  if (Number(backup.version) > VERSION) return "newer";
  if (!Array.isArray(backup.games)) return "notBackup";

  const restored = await addGames(backup.games);
  for (const [key, value] of Object.entries(
    isObject(backup.preferences) ? backup.preferences : {},
  )) {
    if (PREFERENCES.test(key) && local.read(key) === undefined) local.write(key, value);
  }
  reloadSettings();
  changes.postMessage("");
  return restored;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Records that are damaged or newer go in as they are, and the list reports them. */
async function addGames(games: unknown[]): Promise<Restored> {
  const { store, done } = (await database()).transaction(GAMES, "readwrite");
  const fields = (raw: unknown): Record<string, unknown> => (isObject(raw) ? raw : { raw });
  const likeness = (game: Record<string, unknown>): string =>
    JSON.stringify(typeof game.pgn === "string" ? [game.created, game.pgn] : { ...game, id: 0 });
  const add = async (): Promise<number> => {
    const present = (await store.getAll()).map(fields);
    const [ids, known] = [new Set(present.map(({ id }) => id)), new Set(present.map(likeness))];
    const writes = [];
    for (const game of games.map(fields)) {
      if (known.has(likeness(game))) continue;
      const id = typeof game.id === "string" && !ids.has(game.id) ? game.id : newGameId();
      ids.add(id);
      known.add(likeness(game));
      writes.push(store.add({ ...game, id }));
    }
    return (await Promise.all(writes)).length;
  };
  const [added] = await Promise.all([add(), done]);
  return { added, known: games.length - added };
}
