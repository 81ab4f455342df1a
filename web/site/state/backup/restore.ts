/** Adding a backup to what is stored. Nothing of either is lost, and a second time adds nothing. */
import * as v from "valibot";
import { type Backup, type BackupFault, readBackup } from "../../../core/files/backup.ts";
import { pgnOfLink } from "../../../core/files/library.ts";
import { continues } from "../../../core/game/continuation.ts";
import { unbroken } from "../../../core/game/lines.ts";
import { importInto, latestImport } from "../library/importing.ts";
import type { Source } from "../library/new-blocks.ts";
import { replayJournals } from "../storage/autosave.ts";
import { linksOf } from "../storage/blocks.ts";
import {
  blankCollection,
  type Collection,
  changeCollection,
  readCollection,
  readCollections,
} from "../storage/collections.ts";
import { inspect } from "../storage/format.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import type { SavedReview } from "../storage/saved-review.ts";
import type { Identified, Store } from "../storage/store.ts";
import { readStudies, studyWithAll } from "../studies/list.ts";
import { mergeStudy } from "../studies/merge.ts";
import { OLD_STUDY, studyFromOld } from "../studies/old.ts";
import { blankStudy, type WholeStudy } from "../studies/study.ts";
import { restoreKeys, reviewsAmong } from "./keys.ts";
import { type Kinship, type Merged, mergeInto } from "./merge.ts";
import {
  type BackupStore,
  type Part,
  partOf,
  STORES,
  studiesIn,
  type Task,
  valuesIn,
} from "./parts.ts";

export type Cause = "stopped" | "storage" | "damaged";

export interface Restored {
  games: Merged;
  reviews: number;
  /** Added or updated. */
  chapters: number;
  /** Chapters whose version in the file was passed over for a later one here. */
  newerHere: number;
  /** Those that are now here in whole. */
  collections: number;
  missing: (Part & { cause: Cause })[];
}

/** `run` resolves with a cause if something of its part is still missing. */
interface Step {
  part: Part;
  run(): Promise<Cause | undefined> | Promise<void>;
}

const GAMES: Kinship<SavedGame> = {
  // A copy of a game gets an id of its own, but not a date. A link dates it anew on each device.
  family: ({ created, byLink }) =>
    byLink ? `${byLink.game} ${byLink.round} ${byLink.seat}` : created,
  contains: (game, other) => game.pgn === other.pgn || continues(game.pgn, other.pgn),
};

const REVIEWS: Kinship<SavedReview> = {
  family: ({ link }) => unbroken(link),
  contains: (review, other) => !!review.coach || !other.coach,
};

/** As version 1 of the backup has one. */
const OLD_COLLECTION = v.object({ name: v.string(), links: v.array(v.string()) });

/** The rules must have loaded. */
export async function restoreBackup(
  file: File,
  { signal, hear }: Task,
): Promise<Restored | BackupFault> {
  const read = await readBackup(file);
  if (!read.ok) return read.error;
  const restore = new Restore(file, read.value);
  const { missing } = restore.done;
  const steps = restore.steps();
  for (const [at, { part, run }] of steps.entries()) {
    hear(at / steps.length);
    const isStopped = signal.aborted || missing.some(({ cause }) => cause === "stopped");
    // What comes after a part that did not fit may be smaller.
    const cause = isStopped ? "stopped" : await attempt(run);
    if (cause) missing.push({ ...part, cause });
  }
  return restore.done;
}

async function attempt(run: Step["run"]): Promise<Cause | undefined> {
  try {
    return (await run()) ?? undefined;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return "storage";
  }
}

class Restore {
  readonly done: Restored;

  constructor(
    private readonly file: File,
    private readonly backup: Backup,
  ) {
    const known = [...Object.keys(STORES), "keys", "packed"];
    const lost = [
      ...backup.damaged,
      ...[...backup.rows.keys()].filter((store) => !known.includes(store)),
    ];
    const missing = lost.map((store) => ({ ...partOf(store), cause: "damaged" as const }));
    this.done = {
      games: { added: 0, advanced: 0, known: 0 },
      reviews: 0,
      chapters: 0,
      newerHere: 0,
      collections: 0,
      missing,
    };
  }

  /** The user's own work comes first, in case storage fills up. */
  steps(): Step[] {
    const { done } = this;
    const keys = this.rows("keys");
    const merge = async <Value extends Identified>(
      store: Store<Value>,
      rows: unknown[],
      kinship: Kinship<Value>,
    ): Promise<Merged> => {
      await replayJournals(store);
      return mergeInto(store, rows, kinship);
    };
    const byStore: Record<BackupStore, Step[]> = {
      games: this.stepFor("games", this.rows("games"), async (rows) => {
        done.games = await merge(STORES.games, rows, GAMES);
      }),
      reviews: this.stepFor(
        "reviews",
        [...this.rows("reviews"), ...reviewsAmong(keys)],
        async (rows) => {
          done.reviews = (await merge(STORES.reviews, rows, REVIEWS)).added;
        },
      ),
      studies: studiesIn(this.rows("studies"), this.rows("chapters")).map((whole) => ({
        part: { kind: "study", name: whole.study.name },
        run: () => this.study(whole),
      })),
      chapters: this.unreadable(),
      collections: valuesIn(STORES.collections, this.rows("collections")).map((collection) => ({
        part: { kind: "collection", name: collection.name },
        run: () => this.zippedCollection(collection),
      })),
    };
    return [
      ...this.stepFor("keys", keys, async (rows) => (restoreKeys(rows) ? undefined : "storage")),
      ...Object.values(byStore).flat(),
      ...this.rows("packed").map((row) => this.packed(row)),
    ];
  }

  private rows(store: string): unknown[] {
    return this.backup.rows.get(store) ?? [];
  }

  private stepFor(
    store: string,
    rows: unknown[],
    run: (rows: unknown[]) => ReturnType<Step["run"]>,
  ): Step[] {
    return rows.length > 0 ? [{ part: partOf(store), run: () => run(rows) }] : [];
  }

  /** Rows of studies and collections that are damaged or newer stay in the file, and are named. */
  private unreadable(): Step[] {
    return (["studies", "chapters", "collections"] as const).flatMap((name) => {
      const store: Store<Identified> = STORES[name];
      const rows = this.rows(name).filter((row) => inspect(store.format, row).state !== "whole");
      return this.stepFor(name, rows, async () => "damaged");
    });
  }

  private async study(whole: WholeStudy): Promise<void> {
    // This moves an earlier release's studies, one of which may be this one.
    await readStudies();
    const { added, advanced, newerHere } = await mergeStudy(whole);
    this.done.chapters += added + advanced;
    this.done.newerHere += newerHere;
  }

  private async zippedCollection(collection: Collection): Promise<Cause | undefined> {
    const within = this.backup.paths.get(collection.id);
    if (!within) return "damaged";
    const { id, files } = collection;
    const here = await readCollection(id);
    // A backup from the middle of an import says nothing of one that has ended since.
    const unfinished = !!collection.unfinished && (!here || !!here.unfinished);
    const cause = await this.collection(collection, { files: [this.file], within });
    // So that its own files find it again, and go on with it.
    if (!cause) await changeCollection(id, { ...(files && { files }), unfinished });
    return cause;
  }

  private async collection(
    { id, name, created }: Collection,
    source: Source,
  ): Promise<Cause | undefined> {
    const { state, failed } = await importInto({ id, name, created }, source);
    // The restore has a report of its own.
    latestImport.value = undefined;
    if (state === "stopped") return state;
    if (state !== "done") return state === "refused" || state === "full" ? "storage" : "damaged";
    if (failed > 0) return "damaged";
    this.done.collections++;
    return undefined;
  }

  /** Version 1 has no IDs, so a study or a collection is known by its name and its games. */
  private packed(row: unknown): Step {
    if (v.is(OLD_STUDY, row)) {
      const run = async (): Promise<void> => {
        const copy = await studyFromOld(blankStudy(row.name), row);
        if (!(await studyWithAll(copy))) await this.study(copy);
      };
      return { part: { kind: "study", name: row.name }, run };
    }
    if (!v.is(OLD_COLLECTION, row))
      return { part: { kind: "collections" }, run: async () => "damaged" };
    const { name, links } = row;
    const run = async (): Promise<Cause | undefined> =>
      this.collection((await collectionStarting(name, links[0] ?? "")) ?? blankCollection(name), {
        links,
      });
    return { part: { kind: "collection", name }, run };
  }
}

async function collectionStarting(name: string, link: string): Promise<Collection | undefined> {
  for (const collection of await readCollections()) {
    const first =
      collection.name === name ? (await linksOf(collection.id).next()).value?.[0] : undefined;
    if (first && pgnOfLink(first) === pgnOfLink(link)) return collection;
  }
  return undefined;
}
