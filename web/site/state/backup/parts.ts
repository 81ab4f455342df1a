/** What a backup is made of. */
import { collections } from "../storage/collections.ts";
import type { StoreName } from "../storage/database.ts";
import { inspect, wholeOf } from "../storage/format.ts";
import { games } from "../storage/saved-game.ts";
import { reviews } from "../storage/saved-review.ts";
import { chapters, studies } from "../storage/saved-study.ts";
import type { Identified, Store } from "../storage/store.ts";
import { inOrder, type WholeStudy } from "../studies/study.ts";

/** Every store but the trash. `tsc` fails until a new one is here, and in the restore. */
export const STORES = { games, reviews, studies, chapters, collections } satisfies Record<
  Exclude<StoreName, "trash">,
  Store<Identified>
>;

export type BackupStore = keyof typeof STORES;

/** Something that an export or a restore has had to leave out, in whole or in part. */
export type Part =
  | { kind: "keys" | "games" | "reviews" | "studies" | "collections" | "other" }
  | { kind: "study" | "collection"; name: string };

export function partOf(store: string): Part {
  const kinds = ["keys", "games", "reviews", "studies", "collections"] as const;
  return {
    kind: kinds.find((kind) => kind === store) ?? (store === "chapters" ? "studies" : "other"),
  };
}

export interface Task {
  signal: AbortSignal;
  /** Is told the progress, from 0 to 1. */
  hear(progress: number): void;
}

/** Those of some rows that are neither damaged nor newer. */
export function valuesIn<Value extends Identified>(store: Store<Value>, rows: unknown[]): Value[] {
  return rows.flatMap((row) => wholeOf(inspect(store.format, row)) ?? []);
}

export function studiesIn(studyRows: unknown[], chapterRows: unknown[]): WholeStudy[] {
  const all = inOrder(valuesIn(chapters, chapterRows));
  return valuesIn(studies, studyRows).map((study) => ({
    study,
    chapters: all.filter((chapter) => chapter.study === study.id),
  }));
}
