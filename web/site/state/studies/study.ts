/** Reading one study, and changing its name, its titles and their order. */
import { Session } from "../../../core/game/session.ts";
import { goToPly } from "../review/cursor.ts";
import { BOARD, open, stateOf } from "../review/opening.ts";
import { Review } from "../review/review.ts";
import { unstored } from "../storage/autosave.ts";
import { database } from "../storage/database.ts";
import { inspect, stamped, wholeOf } from "../storage/format.ts";
import { withoutSteps } from "../storage/saved-review.ts";
import {
  type Chapter,
  chapters,
  type Study,
  studies,
  type WholeStudy,
} from "../storage/saved-study.ts";
import { newId } from "../storage/store.ts";
import { oldStudies } from "./old.ts";

export type { WholeStudy };

export function addressOfStudy(id: string): string {
  return `#/games/${id}`;
}

export function blankStudy(name: string): Study {
  return { id: newId(), name, created: Date.now(), updated: Date.now() };
}

export function inOrder(list: Chapter[]): Chapter[] {
  return [...list].sort((a, b) => a.order - b.order || a.updated - b.updated);
}

/** With the changes that storage has not taken yet. */
async function readChapters(
  study: string,
  read: () => Promise<Chapter[]>,
): Promise<Map<string, Chapter>> {
  const waiting = (await unstored(chapters)).filter((chapter) => chapter.study === study);
  const byId = new Map((await read()).map((chapter) => [chapter.id, chapter]));
  for (const chapter of waiting) {
    const { title, order } = byId.get(chapter.id) ?? chapter;
    byId.set(chapter.id, { ...chapter, title, order });
  }
  return byId;
}

/** One of release 0.2 is read where it lies, for as long as storage has no room to move it. */
async function unmoved(id: string): Promise<WholeStudy | undefined> {
  return (await oldStudies(id)).find(({ deleted }) => !deleted);
}

export async function readStudy(id: string): Promise<WholeStudy | undefined> {
  const moved = wholeOf(await studies.get(id));
  const old = moved ? undefined : await unmoved(id);
  const study = moved ?? old?.study;
  const read = async (): Promise<Chapter[]> => [
    ...(old?.chapters ?? []),
    ...(await chapters.find("study", id)),
  ];
  const found = study && (await readChapters(id, read));
  return found && { study, chapters: inOrder([...found.values()].map(withoutSteps)) };
}

/** Opens a chapter at its opening move, unless a ply of its main line is given. */
export function openChapter({ id, study }: Chapter, ply?: number): Promise<void> {
  const find = async (): Promise<Review | undefined> => {
    const read = async (): Promise<Chapter[]> =>
      [wholeOf(await chapters.get(id)) ?? (await unmoved(study))?.chapters ?? []].flat();
    const chapter = (await readChapters(study, read)).get(id);
    const opened = chapter && Session.fromLink(chapter.link);
    if (!chapter || !opened?.ok) return undefined;
    if (ply !== undefined) goToPly(opened.value, ply);
    const { title, order, link: opening } = chapter;
    return new Review(opened.value, {
      ...stateOf(chapter),
      chapter: { study, title, order, opening },
    });
  };
  return open(find(), BOARD);
}

/** What is to change in a study, and in those of its chapters whose IDs are given. */
interface Changes {
  name?: string;
  places?: [id: string, place: Partial<Pick<Chapter, "title" | "order">>][];
}

/** `change` is given the chapters as they are stored now. If the study is not there, it is added. */
async function changeStudy(study: Study, change: (now: Chapter[]) => Changes): Promise<void> {
  await database.transact(["studies", "chapters"], "readwrite", async (transaction) => {
    const [heads, records] = [
      transaction.objectStore("studies"),
      transaction.objectStore("chapters"),
    ];
    const raws: unknown[] = await records.index("study").getAll(study.id);
    const now = inOrder(raws.flatMap((raw) => wholeOf(inspect(chapters.format, raw)) ?? []));
    const head = wholeOf(inspect(studies.format, await heads.get(study.id))) ?? study;
    const { name = head.name, places = [] } = change(now);
    await heads.put(stamped(studies.format, { ...head, name, updated: Date.now() }));
    for (const [id, place] of places) {
      const raw: object | undefined = await records.get(id);
      if (raw) await records.put({ ...raw, ...place });
    }
  });
  studies.announce(study.id);
}

export function renameStudy(study: Study, name: string): Promise<void> {
  return changeStudy(study, () => ({ name }));
}

export function renameChapter(study: Study, id: string, title: string): Promise<void> {
  return changeStudy(study, () => ({ places: [[id, { title }]] }));
}

export function moveChapter(study: Study, id: string, by: 1 | -1): Promise<void> {
  return changeStudy(study, (now) => {
    const from = now.findIndex((chapter) => chapter.id === id);
    if (from >= 0 && now[from + by]) now.splice(from + by, 0, ...now.splice(from, 1));
    return {
      places: now.flatMap((chapter, order) =>
        chapter.order === order ? [] : [[chapter.id, { order }]],
      ),
    };
  });
}

/** Makes a review the last chapter of a study. It opens at the move that the board shows. */
export async function addChapter(study: Study, title: string, review: Review): Promise<void> {
  let order = 0;
  await changeStudy(study, (now) => {
    order = (now.at(-1)?.order ?? -1) + 1;
    return {};
  });
  review.saveAsChapter({ study: study.id, title, order });
}
