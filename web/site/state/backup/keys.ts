/** The part of a backup that comes from local storage: settings, progress and the like. */
import * as v from "valibot";
import { journals } from "../storage/autosave.ts";
import { OLD_REVIEW_KEY } from "../storage/database.ts";
import { type Fields, inspect, isObject, LOOSE, wholeOf } from "../storage/format.ts";
import { better, puzzleResults } from "../storage/puzzle-results.ts";
import { soundItems } from "../storage/schemas.ts";
import { changedSettings, reloadSettings } from "../storage/settings.ts";
import { local } from "../storage/web-storage.ts";

const ENTRIES = soundItems(v.tuple([v.pipe(v.string(), v.startsWith("hive.")), v.unknown()]));

/** Every key of ours, with its value. */
export function allKeys(): [string, unknown][] {
  return v.parse(
    ENTRIES,
    local.keys().map((key) => [key, local.read(key)]),
  );
}

/** Version 1 of the backup has the reviews among the keys. */
export function reviewsAmong(rows: unknown[]): Fields[] {
  return v
    .parse(ENTRIES, rows)
    .flatMap(([key, review]) =>
      key.startsWith(OLD_REVIEW_KEY) && isObject(review)
        ? { ...review, id: key.slice(OLD_REVIEW_KEY.length) }
        : [],
    );
}

/** Returns whether storage took them all. */
export function restoreKeys(rows: unknown[]): boolean {
  // A journal's record is among the rows of its store.
  const isRecord = (key: string): boolean =>
    key.startsWith(OLD_REVIEW_KEY) || key.startsWith(journals.prefix);
  const stored = v.parse(ENTRIES, rows).map(([key, raw]) => isRecord(key) || restoreKey(key, raw));
  reloadSettings();
  return stored.every(Boolean);
}

/** What is on this device prevails, setting by setting. A puzzle keeps its better result. */
function restoreKey(key: string, raw: unknown): boolean {
  if (local.read(key) === undefined) return local.write(key, raw);
  if (key === changedSettings.key) {
    return changedSettings.write({ ...wholeOf(inspect(LOOSE, raw)), ...changedSettings.read() });
  }
  const theirs =
    key.startsWith(puzzleResults.prefix) && wholeOf(inspect(puzzleResults.format, raw));
  if (!theirs) return true;
  const slot = puzzleResults.of(key.slice(puzzleResults.prefix.length));
  return slot.write({ ...slot.read(), result: better(theirs.result, slot.read()?.result) });
}
