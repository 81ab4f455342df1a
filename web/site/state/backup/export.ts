/** Writing everything that the page stores as one file. */
import { newBackupWriter } from "../../../core/files/backup.ts";
import { pgnOfLink } from "../../../core/files/library.ts";
import { pacer } from "../pace.ts";
import { coachedLinkOfSaved } from "../review/coached.ts";
import { unstored } from "../storage/autosave.ts";
import { linksOf } from "../storage/blocks.ts";
import { readCollections } from "../storage/collections.ts";
import { type Fields, isObject, stamped } from "../storage/format.ts";
import { type Content, withoutSteps } from "../storage/saved-review.ts";
import type { Identified, Store } from "../storage/store.ts";
import { pgnOfStudy } from "../studies/file.ts";
import { unmovedStudies } from "../studies/list.ts";
import { allKeys } from "./keys.ts";
import {
  type BackupStore,
  type Part,
  partOf,
  STORES,
  studiesIn,
  type Task,
  valuesIn,
} from "./parts.ts";

type Each<Value> = Iterable<Value> | AsyncIterable<Value>;
type Rows = Record<BackupStore, Fields[]>;

/** Every row as it is stored, damaged and newer ones too, or as this tab has it if storage is full. */
async function readRows(failed: (store: string) => void): Promise<Rows> {
  const orNone = <Value>(store: string, reading: Promise<Value[]>): Promise<Value[]> =>
    reading.catch(() => {
      failed(store);
      return [];
    });
  // What an earlier release left elsewhere is still there if storage has no room to move it.
  const old = await orNone("studies", unmovedStudies());
  const elsewhere: Record<string, Identified[]> = {
    studies: old.map(({ study }) => study),
    chapters: old.flatMap(({ chapters }) => chapters),
    collections: await orNone("collections", readCollections()),
  };
  const read = async (store: Store<Identified>): Promise<Fields[]> => {
    const waiting = await unstored(store);
    const byId = new Map<unknown, Fields>(
      elsewhere[store.name]?.map((value) => [value.id, withoutSteps(stamped(store.format, value))]),
    );
    try {
      for await (const batch of store.batches()) {
        for (const { key, raw } of batch) if (isObject(raw)) byId.set(key, withoutSteps(raw));
      }
    } catch {
      failed(store.name);
    }
    for (const value of waiting)
      byId.set(value.id, store.replacing(byId.get(value.id), withoutSteps(value)));
    return [...byId.values()];
  };
  const entries = Object.entries(STORES).map(async ([name, store]) => [name, await read(store)]);
  const rows: Rows = Object.fromEntries(await Promise.all(entries));
  // The chapters of a deleted study are deleted too.
  const studies = new Set(rows.studies.map(({ id }) => id));
  const chapters = rows.chapters.filter(({ study }) => studies.has(study));
  return { ...rows, chapters, collections: rows.collections.filter((row) => !row.temporary) };
}

/** `missing` is what could not be read. Rejects with the signal's reason if it is stopped. */
export async function writeBackup({
  signal,
  hear,
}: Task): Promise<{ file: Blob; missing: Part[] }> {
  const writer = await newBackupWriter();
  const missing: Part[] = [];
  const rows = await readRows((store) => missing.push(partOf(store)));
  const collections = valuesIn(STORES.collections, rows.collections);
  const singles = 2 * Object.values(rows).reduce((sum, { length }) => sum + length, 0);
  const total = collections.reduce((sum, { count }) => sum + count, singles);

  const pieces: Blob[] = [];
  const pace = pacer();
  let done = 0;
  const advance = async (steps = 1): Promise<void> => {
    const bytes = writer.take();
    if (bytes.length > 0) pieces.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    done += steps;
    hear(Math.min(1, done / (total || 1)));
    await pace();
    signal.throwIfAborted();
  };
  const write = async (part: Part, games: Each<string | undefined>): Promise<void> => {
    try {
      for await (const pgn of games) {
        if (pgn === undefined) missing.push(part);
        else writer.pgn(pgn);
        await advance();
      }
    } catch (error) {
      if (signal.aborted || error instanceof WebAssembly.RuntimeError) throw error;
      missing.push(part);
    }
  };

  for (const [store, list] of Object.entries({ keys: allKeys(), ...rows })) {
    for (const row of list) {
      writer.row(store, JSON.stringify(row));
      await advance(store === "keys" ? 0 : 1);
    }
  }
  writer.startGames();
  await write(
    { kind: "games" },
    valuesIn(STORES.games, rows.games).map(({ pgn }) => pgn),
  );
  writer.startReviews();
  await write({ kind: "reviews" }, pgnOfReviews(valuesIn(STORES.reviews, rows.reviews)));
  for (const whole of studiesIn(rows.studies, rows.chapters)) {
    writer.startStudy(whole.study.name);
    await write({ kind: "study", name: whole.study.name }, pgnOfStudy(whole));
  }
  for (const { id, name } of collections) {
    writer.startCollection(id, name);
    await write({ kind: "collection", name }, pgnOfAll(linksOf(id)));
  }
  const last = writer.finish() as Uint8Array<ArrayBuffer>;
  return { file: new Blob([...pieces, last], { type: "application/zip" }), missing };
}

async function* pgnOfReviews(reviews: Content[]): AsyncGenerator<string | undefined> {
  for (const review of reviews) yield pgnOfLink(await coachedLinkOfSaved(review));
}

/** Nothing stands for a record that does not open. */
async function* pgnOfAll(blocks: Each<string[]>): AsyncGenerator<string | undefined> {
  for await (const links of blocks) for (const link of links) yield pgnOfLink(link);
}
