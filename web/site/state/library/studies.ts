/** Studies: games that have titles and an order. */
import { Session } from "../../../core/game/session.ts";
import { translator } from "../../../core/i18n/text.ts";
import { go } from "../navigation.ts";
import { namesOf } from "../review/summary.ts";
import { libraryDatabase, OLD_COLLECTIONS } from "../storage/blocks.ts";
import { newId } from "../storage/store.ts";
import { locale } from "../surroundings.ts";
import { toast } from "../toasts.ts";
import { addressOfList } from "./query.ts";
import { libraryText, reportLibraryFault } from "./text.ts";

export interface Chapter {
  title: string;
  link: string;
  ply: number;
}

export interface Study {
  id: string;
  name: string;
  created: number;
  chapters: Chapter[];
  deleted?: number;
}

const watchers = new Set<() => void>();

export const studyChanges = {
  watch(watcher: () => void): () => void {
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  },
};

export async function readStudies(): Promise<Study[]> {
  const rows: Study[] = await libraryDatabase.transact([OLD_COLLECTIONS], "readonly", (all) =>
    all.objectStore(OLD_COLLECTIONS).getAll(),
  );
  return rows.filter((row) => row.chapters && !row.deleted).sort((a, b) => a.created - b.created);
}

export function blankStudy(name: string): Study {
  return { id: newId(), name, created: Date.now(), chapters: [] };
}

export async function changeChapters(
  study: Study,
  change: (chapters: Chapter[]) => Chapter[],
): Promise<void> {
  await libraryDatabase.transact([OLD_COLLECTIONS], "readwrite", async (transaction) => {
    const studies = transaction.objectStore(OLD_COLLECTIONS);
    const now: Study = (await studies.get(study.id)) ?? study;
    await studies.put({ version: 1, blocks: [], ...now, chapters: change(now.chapters) });
  });
  for (const watcher of watchers) watcher();
}

export async function makeStudy(name: string, links: string[]): Promise<void> {
  const chapters = links.flatMap((link) => {
    const opened = Session.fromLink(link);
    if (!opened.ok) return [];
    const title = opened.value.tag("Chapter") ?? namesOf(opened.value, locale.peek());
    opened.value.dispose();
    return [{ title, link, ply: 0 }];
  });
  const study = blankStudy(name);
  await changeChapters(study, () => chapters);
  go(addressOfList(study.id));
}

/** By what it holds, since another tab may have moved it. */
export function placeOf(chapters: Chapter[], { title, link }: Chapter): number {
  return chapters.findIndex((other) => other.title === title && other.link === link);
}

export function spliced(all: Chapter[], at: number, count: number, ...added: Chapter[]): Chapter[] {
  return at < 0 ? all : [...all.slice(0, at), ...added, ...all.slice(at + count)];
}

/** Says what happened to a chapter, and offers to take it back. */
export function offerUndo(
  study: Study,
  news: "study.saved" | "study.replaced" | "study.removed",
  title: string,
  undo: (chapters: Chapter[]) => Chapter[],
): void {
  toast({
    say: (locale) => translator(libraryText, locale)(news, { title, study: study.name }),
    action: {
      say: (locale) => translator(libraryText, locale)("library.undo"),
      run: () => changeChapters(study, undo).catch(reportLibraryFault),
    },
  });
}

/** Adds a chapter at the end, or in place of the one with its title. */
export async function saveChapter(study: Study, chapter: Chapter): Promise<void> {
  let replaced: Chapter[] = [];
  await changeChapters(study, (all) => {
    const at = all.findIndex(({ title }) => title === chapter.title);
    replaced = at < 0 ? [] : all.slice(at, at + 1);
    return spliced(all, at < 0 ? all.length : at, 1, chapter);
  });
  offerUndo(study, replaced[0] ? "study.replaced" : "study.saved", chapter.title, (all) =>
    spliced(all, placeOf(all, chapter), 1, ...replaced),
  );
}
