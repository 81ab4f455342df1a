/** A study as a file, and any games as a study. */
import { readFiles } from "../../../core/files/client.ts";
import { loadFiles } from "../../../core/files/load.ts";
import type { Failure } from "../../../core/files/protocol.ts";
import { type FileChapter, readChapter, writeChapter } from "../../../core/files/study.ts";
import { Session } from "../../../core/game/session.ts";
import { pacer } from "../pace.ts";
import { coachedLinkOfSaved } from "../review/coached.ts";
import { namesOf } from "../review/summary.ts";
import type { Chapter, Study } from "../storage/saved-study.ts";
import { locale } from "../surroundings.ts";
import { studyWithAll } from "./list.ts";
import { isSameRecord, type Merge, mergeStudy } from "./merge.ts";
import { blankStudy, readStudy, type WholeStudy } from "./study.ts";

/** A study's ID is part of its address, beside those of lists such as `reviews`. */
const USABLE_ID = /^[\w-]{8,64}$/;

export interface StudyImport extends Merge {
  study: Study;
}

/** Its chapters as PGN with the coach's review, one at a time. */
export async function* pgnOfStudy({ study, chapters }: WholeStudy): AsyncGenerator<string> {
  await loadFiles();
  const pace = pacer();
  for (const chapter of chapters) {
    const [{ id, title: name, updated }, link] = [chapter, await coachedLinkOfSaved(chapter)];
    yield `${writeChapter({ study, chapter: { id, name, updated }, link })}\n`;
    await pace();
  }
}

function playersOf(link: string): string {
  const opened = Session.fromLink(link);
  if (!opened.ok) return "";
  const names = namesOf(opened.value, locale.peek());
  opened.value.dispose();
  return names;
}

function withChapters(study: Study, read: FileChapter[]): WholeStudy {
  const chapters = read.map(({ chapter: { id, name, updated }, link }, order) => {
    const title = name || playersOf(link);
    return { id, study: study.id, title, order, link, updated: updated || Date.now() };
  });
  return { study, chapters };
}

/** A chapter that left here with the coach's review written into it has not changed by that. */
async function withoutOwnCoaching({ study, chapters }: WholeStudy): Promise<WholeStudy> {
  const here = new Map((await readStudy(study.id))?.chapters.map((ours) => [ours.id, ours]));
  const pace = pacer();
  const plain: Chapter[] = [];
  for (const theirs of chapters) {
    const ours = here.get(theirs.id);
    const isOurs = ours && isSameRecord({ ...ours, link: await coachedLinkOfSaved(ours) }, theirs);
    plain.push(isOurs ? { ...theirs, link: ours.link } : theirs);
    await pace();
  }
  return { study, chapters: plain };
}

/** A new study, with a chapter for every game, also where two have the same moves. */
export async function makeStudy(name: string, links: string[]): Promise<Study> {
  await loadFiles();
  const pace = pacer();
  const read: FileChapter[] = [];
  for (const link of links) {
    const { chapter, ...rest } = readChapter(link);
    read.push({ ...rest, chapter: { ...chapter, id: "" } });
    await pace();
  }
  const study = blankStudy(name);
  await mergeStudy(withChapters(study, read));
  return study;
}

/** A file may hold several studies. A game that names none belongs to the one before it. */
export async function importStudies(
  file: File,
  task?: { signal: AbortSignal; hear(progress: number): void },
): Promise<{ imports: StudyImport[]; failures: Failure[] }> {
  await loadFiles();
  const failures: Failure[] = [];
  const groups = new Map<string, FileChapter[]>();
  let key = "";
  for await (const batch of readFiles({ files: [file], want: "games" }, task?.signal)) {
    task?.hear(batch.progress);
    for (const found of batch.found) {
      const failure = "failure" in found ? found.failure : found.game.error;
      if (failure) failures.push(failure);
      if (failure || !("game" in found)) continue;
      const read = readChapter(found.game.link);
      key = read.study.id || read.study.name || key;
      groups
        .set(key, groups.get(key) ?? [])
        .get(key)
        ?.push(read);
    }
  }
  task?.signal.throwIfAborted();
  const imports: StudyImport[] = [];
  for (const read of groups.values()) {
    const { id: given = "", name, updated = 0 } = read[0]?.study ?? {};
    const id = USABLE_ID.test(given) && given;
    const blank = blankStudy(name || file.name);
    const copy = withChapters(id ? { ...blank, id, updated: updated } : blank, read);
    const known = id ? undefined : await studyWithAll(copy);
    // A chapter that could not be read has not been removed.
    const merge = known
      ? { added: 0, advanced: 0, newerHere: 0, removed: 0 }
      : await mergeStudy(await withoutOwnCoaching(copy), { removes: failures.length === 0 });
    imports.push({ ...merge, study: known ?? copy.study });
  }
  return { imports, failures };
}
