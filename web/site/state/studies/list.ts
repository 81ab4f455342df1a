/** All the studies of the library. */
import { once } from "../../../core/download.ts";
import { deleteOldRow } from "../storage/blocks.ts";
import { database } from "../storage/database.ts";
import { wholeOf } from "../storage/format.ts";
import { type Study, studies } from "../storage/saved-study.ts";
import { moveToTrash } from "../storage/trash.ts";
import { isSameRecord, mergeStudy } from "./merge.ts";
import { oldStudies } from "./old.ts";
import { readStudy, type WholeStudy } from "./study.ts";

export interface ListedStudy extends Study {
  /** Of its chapters. */
  count: number;
}

/**
 * Each is moved once. If it is cut short, the next visit finds the same IDs and goes on. Resolves
 * with whether storage took them all.
 */
const moveOldStudies = once(async (): Promise<boolean> => {
  let tookAll = true;
  for (const { deleted, ...whole } of await oldStudies()) {
    const { id, name } = whole.study;
    try {
      await mergeStudy(whole);
      if (deleted) await moveToTrash("studies", id, name);
      await deleteOldRow(id);
    } catch {
      tookAll = false;
    }
  }
  return tookAll;
});

/** Moves the studies of release 0.2, and resolves with those for which storage has no room. */
export async function unmovedStudies(): Promise<WholeStudy[]> {
  return (await moveOldStudies()) ? [] : (await oldStudies()).filter(({ deleted }) => !deleted);
}

/** The oldest first. */
export async function readStudies(): Promise<ListedStudy[]> {
  const unmoved = await unmovedStudies();
  const all = (await studies.all()).flatMap(({ stored }) => wholeOf(stored) ?? []);
  const listed = await database.transact(["chapters"], "readonly", (transaction) => {
    const index = transaction.objectStore("chapters").index("study");
    return Promise.all(
      all.map(async (study) => ({ ...study, count: await index.count(study.id) })),
    );
  });
  for (const { study, chapters } of unmoved) {
    if (!all.some(({ id }) => id === study.id)) listed.push({ ...study, count: chapters.length });
  }
  return listed.sort((a, b) => a.created - b.created);
}

/** For a copy without IDs: the study of its name that has all of it already. A name alone is not enough. */
export async function studyWithAll(copy: WholeStudy): Promise<Study | undefined> {
  for (const { id, name } of await readStudies()) {
    const ours = name === copy.study.name ? await readStudy(id) : undefined;
    const hasAll = copy.chapters.every((theirs) =>
      ours?.chapters.some((each) => each.title === theirs.title && isSameRecord(each, theirs)),
    );
    if (ours && hasAll) return ours.study;
  }
  return undefined;
}
