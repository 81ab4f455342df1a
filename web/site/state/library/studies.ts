/** Studies: collections whose games have titles and an order. */
import { translator } from "../../../core/i18n/text.ts";
import { type Chapter, type Collection, changeCollection } from "../storage/collections.ts";
import { newId } from "../storage/store.ts";
import { toast } from "../toasts.ts";
import { libraryText, reportLibraryFault } from "./text.ts";

export function blankStudy(name: string): Collection {
  return { id: newId(), name, created: Date.now(), blocks: [], chapters: [] };
}

export function changeChapters(
  study: Collection,
  change: (chapters: Chapter[]) => Chapter[],
): Promise<void> {
  const changed = ({ chapters = [] }: Collection): Partial<Collection> => ({
    chapters: change(chapters),
  });
  return changeCollection(study.id, changed, study);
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
  study: Collection,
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
export async function saveChapter(study: Collection, chapter: Chapter): Promise<void> {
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
