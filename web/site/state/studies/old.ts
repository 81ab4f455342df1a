/** Release 0.2 kept a study among the collections, with its chapters inside it and without IDs. */
import * as v from "valibot";
import { once } from "../../../core/download.ts";
import { unbroken } from "../../../core/game/lines.ts";
import { Session } from "../../../core/game/session.ts";
import { goToPly } from "../review/cursor.ts";
import { findReview } from "../review/saved.ts";
import { libraryDatabase, OLD_COLLECTIONS } from "../storage/blocks.ts";
import { contentOf } from "../storage/saved-review.ts";
import type { Chapter, Study } from "../storage/saved-study.ts";
import { TIME } from "../storage/schemas.ts";
import { moveToTrash } from "../storage/trash.ts";
import { mergeStudy } from "./merge.ts";
import type { WholeStudy } from "./study.ts";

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

/** Each is moved once. If it is cut short, the next visit finds the same IDs and goes on. */
export const moveOldStudies = once(async () => {
  const rows: unknown[] = await libraryDatabase.transact([OLD_COLLECTIONS], "readonly", (old) =>
    old.objectStore(OLD_COLLECTIONS).getAll(),
  );
  for (const row of rows) {
    const { success, output: old } = v.safeParse(STORED, row);
    if (!success) continue;
    const { id, name, created } = old;
    await mergeStudy(await studyFromOld({ id, name, created, updated: created }, old));
    if (old.deleted) await moveToTrash("studies", id, name);
    await libraryDatabase.transact([OLD_COLLECTIONS], "readwrite", (transaction) =>
      transaction.objectStore(OLD_COLLECTIONS).delete(id),
    );
  }
});
