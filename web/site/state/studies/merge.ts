/** Bringing a copy of a study into the library, from its file or from a backup. */
import { unbroken } from "../../../core/game/lines.ts";
import { pastWith } from "../review/state.ts";
import { database } from "../storage/database.ts";
import { inspect, stamped, wholeOf } from "../storage/format.ts";
import { askToPersist } from "../storage/persistence.ts";
import { type Chapter, chapters, studies } from "../storage/saved-study.ts";
import { newId } from "../storage/store.ts";
import { trash, trashEntry } from "../storage/trash.ts";
import { inOrder, type WholeStudy } from "./study.ts";

/** How many chapters met each fate. */
export interface Merge {
  added: number;
  /** The copy's version has replaced ours, which Undo on the board brings back. */
  advanced: number;
  /** Ours is the later version, and stays. */
  newerHere: number;
  /** The copy no longer has them, and they have gone to the trash. */
  removed: number;
}

export function isSameRecord(one: Chapter, other: Chapter): boolean {
  return unbroken(one.link) === unbroken(other.link);
}

/** Which version of a chapter stays. A change that was made here since the last import always does. */
function survivor(ours: Chapter, theirs: Chapter): "ours" | "theirs" | "both" {
  const { imported } = ours;
  const changedHere = imported !== undefined && ours.updated > imported;
  // Our own backup has the same last import, and so is only an earlier or a later state of ours.
  if (changedHere && theirs.imported !== imported)
    return theirs.updated > imported ? "both" : "ours";
  return theirs.updated < ours.updated ? "ours" : "theirs";
}

interface Plan extends Merge {
  write: Chapter[];
  /** Ours that the copy does not have. */
  others: Chapter[];
}

/** `isLater` gives the copy's titles and order precedence. `taken` has every chapter's ID. */
function plan(here: Chapter[], copy: WholeStudy, isLater: boolean, taken: Set<unknown>): Plan {
  const done: Plan = { added: 0, advanced: 0, newerHere: 0, removed: 0, write: [], others: [] };
  const unmet = new Map(here.map((chapter) => [chapter.id, chapter]));
  const named = new Set(copy.chapters.map(({ id }) => id));
  for (const theirs of copy.chapters) {
    const isTwin = (each: Chapter): boolean =>
      !named.has(each.id) && each.title === theirs.title && isSameRecord(each, theirs);
    const ours =
      unmet.get(theirs.id) ?? (unmet.size > 0 ? [...unmet.values()].find(isTwin) : undefined);
    const imported = theirs.imported ?? theirs.updated;
    if (!ours) {
      const id = theirs.id && !taken.has(theirs.id) ? theirs.id : newId();
      taken.add(id);
      done.write.push({ ...theirs, id, imported });
      done.added++;
      continue;
    }
    unmet.delete(ours.id);
    const { title, order } = isLater ? theirs : ours;
    const placed = { ...ours, title, order, coach: ours.coach ?? theirs.coach };
    const stays = isSameRecord(ours, theirs) ? undefined : survivor(ours, theirs);
    if (stays === "ours") done.newerHere++;
    if (stays === undefined || stays === "ours") {
      done.write.push(placed);
      continue;
    }
    const { link, endedAt, updated } = theirs;
    done.write.push({
      ...placed,
      link,
      endedAt,
      updated,
      imported,
      past: pastWith(ours),
      future: [],
    });
    if (stays === "both")
      done.write.push({ ...placed, id: newId(), order: order + 0.5, imported: undefined });
    done.advanced++;
  }
  return { ...done, others: inOrder([...unmet.values()]) };
}

/**
 * Adds a study, or updates the one with its ID, all at once or not at all. With `removes`, a later
 * copy also takes away the chapters that an earlier one brought, unless they were changed here.
 */
export async function mergeStudy(copy: WholeStudy, { removes = false } = {}): Promise<Merge> {
  const { study } = copy;
  const merge = await database.transact(
    ["studies", "chapters", "trash"],
    "readwrite",
    async (transaction) => {
      const [heads, records] = [
        transaction.objectStore("studies"),
        transaction.objectStore("chapters"),
      ];
      const raw: unknown = await heads.get(study.id);
      const head = wholeOf(inspect(studies.format, raw));
      const isLater = raw === undefined || (!!head && study.updated >= head.updated);
      if (isLater)
        await heads.put(
          stamped(studies.format, { ...study, created: head?.created ?? study.created }),
        );

      const raws: unknown[] = await records.index("study").getAll(study.id);
      const here = raws.flatMap((each) => wholeOf(inspect(chapters.format, each)) ?? []);
      const { write, others, ...merge } = plan(
        here,
        copy,
        isLater,
        new Set(await records.getAllKeys()),
      );
      let last = copy.chapters.reduce((most, { order }) => Math.max(most, order), 0);
      for (const other of isLater ? others : []) {
        if (removes && other.updated === other.imported) {
          await records.delete(other.id);
          await transaction
            .objectStore("trash")
            .add(trashEntry("chapters", stamped(chapters.format, other) as Chapter, other.title));
          merge.removed++;
        } else write.push({ ...other, order: ++last });
      }
      await Promise.all(
        write.map(async (chapter) => records.put(stamped(chapters.format, chapter))),
      );
      return merge;
    },
  );
  studies.announce(study.id);
  if (merge.removed > 0) trash.announce("");
  askToPersist();
  return merge;
}
