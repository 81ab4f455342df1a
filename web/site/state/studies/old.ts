/** Release 0.2 kept a study among the collections, with its chapters inside it and without IDs. */
import * as v from "valibot";
import { unbroken } from "../../../core/game/lines.ts";
import { Session } from "../../../core/game/session.ts";
import { goToPly } from "../review/cursor.ts";
import { findReview } from "../review/saved.ts";
import { readOldRows } from "../storage/blocks.ts";
import { contentOf } from "../storage/saved-review.ts";
import type { Chapter, Study, WholeStudy } from "../storage/saved-study.ts";
import { soundItems, TIME } from "../storage/schemas.ts";

/** As a backup has it. `ply` is the move of the main line at which a chapter opens. */
export const OLD_STUDY = v.object({
  version: v.literal(1),
  name: v.string(),
  chapters: v.array(v.object({ title: v.string(), link: v.string(), ply: v.number() })),
});

const STORED = v.object({
  ...OLD_STUDY.entries,
  id: v.string(),
  created: v.fallback(TIME, 0),
  deleted: v.optional(v.number()),
});

/** The notes that such a chapter showed were those of the latest review that began from it. */
export async function studyFromOld(
  study: Study,
  old: v.InferOutput<typeof OLD_STUDY>,
): Promise<WholeStudy> {
  const chapters: Chapter[] = [];
  for (const [order, { title, link, ply }] of old.chapters.entries()) {
    const review = await findReview("source", unbroken(link));
    const content = review ? contentOf(review) : { link };
    const opened = Session.fromLink(content.link);
    if (opened.ok) goToPly(opened.value, ply);
    const place = { id: `${study.id}-${order}`, study: study.id, title, order };
    const record = { link: opened.ok ? opened.value.link() : link, source: undefined };
    chapters.push({ ...content, ...record, ...place, updated: study.updated });
    if (opened.ok) opened.value.dispose();
  }
  return { study, chapters };
}

/** Those that have not been moved yet, or the one of them with an ID. */
export function oldStudies(only?: string): Promise<(WholeStudy & { deleted?: number })[]> {
  const convert = async (old: v.InferOutput<typeof STORED>) => {
    const { id, name, created, deleted } = old;
    return { ...(await studyFromOld({ id, name, created, updated: created }, old)), deleted };
  };
  return readOldRows(only).then((rows) =>
    Promise.all(v.parse(soundItems(STORED), rows).map(convert)),
  );
}
