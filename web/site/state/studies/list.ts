/** All the studies of the library. */
import { database } from "../storage/database.ts";
import { wholeOf } from "../storage/format.ts";
import { type Study, studies } from "../storage/saved-study.ts";
import { isSameRecord } from "./merge.ts";
import { moveOldStudies } from "./old.ts";
import { readStudy, type WholeStudy } from "./study.ts";

export interface ListedStudy extends Study {
  /** Of its chapters. */
  count: number;
}

/** The oldest first. */
export async function readStudies(): Promise<ListedStudy[]> {
  await moveOldStudies();
  const all = (await studies.all()).flatMap(({ stored }) => wholeOf(stored) ?? []);
  const listed = await database.transact(["chapters"], "readonly", (transaction) => {
    const index = transaction.objectStore("chapters").index("study");
    return Promise.all(
      all.map(async (study) => ({ ...study, count: await index.count(study.id) })),
    );
  });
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
