/** A study is a name, and the chapters that carry its ID. A chapter is a review with a title. */
import * as v from "valibot";
import { matching } from "./format.ts";
import { ifSound, SAVED_REVIEW } from "./saved-review.ts";
import { TIME } from "./schemas.ts";
import { Store } from "./store.ts";

const STUDY = v.object({
  id: v.string(),
  name: v.string(),
  created: TIME,
  /** When its name, its titles or their order last changed. */
  updated: TIME,
});

/** A chapter's place. The study's page changes it, and the board never does. */
export const PLACE = v.object({
  study: v.string(),
  title: v.string(),
  /** Chapters are listed by this number. */
  order: v.number(),
});

/** Its link's cursor is the move at which it opens. */
const CHAPTER = v.object({
  ...SAVED_REVIEW.entries,
  ...PLACE.entries,
  /** The `updated` of the copy that was last imported, which tells whether it has changed here. */
  imported: ifSound(TIME),
});

export type Study = v.InferOutput<typeof STUDY>;
export type Chapter = v.InferOutput<typeof CHAPTER>;

export interface WholeStudy {
  study: Study;
  /** In their order. */
  chapters: Chapter[];
}

export const studies = new Store<Study>("studies", {
  read: matching(STUDY),
  content: (study) => study.name,
});

export const chapters = new Store<Chapter>("chapters", {
  read: matching(CHAPTER),
  content: (chapter) => chapter.link,
  keeps: ["title", "order", "imported"],
});

export function eraseChapters(study: string): Promise<void> {
  return chapters.change("", async (records) => {
    const keys = await records.index("study").getAllKeys(study);
    await Promise.all(keys.map((key) => records.delete(key)));
  });
}
