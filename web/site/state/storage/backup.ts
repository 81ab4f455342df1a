/** Everything that the page stores, as one file. */
import { continues } from "../../../core/game/continuation.ts";
import { journals, replayJournals } from "./autosave.ts";
import { OLD_REVIEW_KEY } from "./database.ts";
import { type Fields, type Format, inspect, isObject, LOOSE, stamped, wholeOf } from "./format.ts";
import { type Kinship, type Merged, mergeInto } from "./merge.ts";
import { better, puzzleResults } from "./puzzle-results.ts";
import { games, type SavedGame } from "./saved-game.ts";
import { reviews, type SavedReview } from "./saved-review.ts";
import { changedSettings, reloadSettings } from "./settings.ts";
import { local } from "./web-storage.ts";

const NAME = "hive-backup";
/** Room for about twenty thousand games. */
const LARGEST_BYTES = 64 << 20;

/** Each record is as it was stored, with a version of its own. */
interface Backup {
  format: typeof NAME;
  games: unknown[];
  /** By their keys in local storage. Reviews are among them, where every release looks. */
  preferences: Fields;
  /** Collections and studies, which the library packs and unpacks. The first release has none. */
  collections: unknown[];
}

const BACKUP: Format<Backup> = {
  read: ({ games, preferences, collections }) =>
    Array.isArray(games)
      ? {
          format: NAME,
          games,
          preferences: isObject(preferences) ? preferences : {},
          collections: Array.isArray(collections) ? collections : [],
        }
      : undefined,
};

export type BackupFault = "tooLarge" | "notBackup" | "newer";

export interface Restored {
  games: Merged;
  reviews: Merged;
  /** Left for the library to add. */
  collections: unknown[];
}

/** Every key of ours but those that mean something only on this device. */
function isPreference(key: string): boolean {
  return key.startsWith("hive.") && key !== "hive.current" && !key.startsWith(journals.prefix);
}

export async function writeBackup(collections: unknown[]): Promise<string> {
  await Promise.all([replayJournals(games), replayJournals(reviews)]);
  const entries = [
    ...local
      .keys()
      .filter(isPreference)
      .map((key) => [key, local.read(key)]),
    ...(await reviews.all()).map(({ key, raw }) => [OLD_REVIEW_KEY + key, raw]),
  ];
  const backup: Backup = {
    format: NAME,
    games: (await games.all()).map((row) => row.raw),
    preferences: Object.fromEntries(entries),
    collections,
  };
  return JSON.stringify(stamped(BACKUP, backup), undefined, 1);
}

const GAMES: Kinship<SavedGame> = {
  // A copy of a game gets an id of its own, but not a date. A link dates it anew on each device.
  family: ({ created, byLink }) =>
    byLink ? `${byLink.game} ${byLink.round} ${byLink.seat}` : created,
  contains: (game, other) => continues(game.pgn, other.pgn),
};

const REVIEWS: Kinship<SavedReview> = { family: (review) => review.link, contains: () => true };

/** Whether a file says that it is a backup, even one that is cut off. */
export async function claimsBackup(file: Blob): Promise<boolean> {
  if (!/^\s*\{/.test(await file.slice(0, 64).text())) return false;
  return (await file.slice(0, LARGEST_BYTES).text()).includes(`"${NAME}"`);
}

/** Adds a backup to what is stored, and loses nothing of either. The rules must have loaded. */
export async function restoreBackup(file: Blob): Promise<Restored | BackupFault> {
  if (file.size > LARGEST_BYTES) return "tooLarge";
  const raw = parse(await file.text());
  if (!isObject(raw) || raw.format !== NAME) return "notBackup";
  const found = inspect(BACKUP, raw);
  if (found.state !== "whole") return found.state === "newer" ? "newer" : "notBackup";

  await replayJournals(reviews);
  const incoming: Fields[] = [];
  for (const [key, value] of Object.entries(found.value.preferences)) {
    if (!key.startsWith(OLD_REVIEW_KEY)) restorePreference(key, value);
    else if (isObject(value)) incoming.push({ ...value, id: key.slice(OLD_REVIEW_KEY.length) });
  }
  reloadSettings();
  return {
    games: await mergeInto(games, found.value.games, GAMES),
    reviews: await mergeInto(reviews, incoming, REVIEWS),
    collections: found.value.collections,
  };
}

/** What is on this device prevails, setting by setting. A puzzle keeps its better result. */
function restorePreference(key: string, raw: unknown): void {
  if (!isPreference(key)) return;
  if (local.read(key) === undefined) local.write(key, raw);
  else if (key === changedSettings.key) {
    changedSettings.write({ ...wholeOf(inspect(LOOSE, raw)), ...changedSettings.read() });
  } else if (key.startsWith(puzzleResults.prefix)) {
    const slot = puzzleResults.of(key.slice(puzzleResults.prefix.length));
    const theirs = wholeOf(inspect(puzzleResults.format, raw));
    if (theirs) slot.write({ ...slot.read(), result: better(theirs.result, slot.read()?.result) });
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
