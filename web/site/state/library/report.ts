/** What reading some files into a collection has brought so far. */
import type { Found } from "../../../core/files/protocol.ts";
import type { Note, RecordError } from "../../../core/game/types.ts";
import type { Collection } from "../storage/collections.ts";

const MOST_REMARKS = 200;

/** What the reader had to say about a game or a file. */
export interface Remark {
  file: string;
  /** The game as far as it could be read. */
  link?: string;
  error?: RecordError;
  notes?: Note[];
}

export interface ImportReport {
  /** It is stored once it has a game. */
  collection: Collection;
  /**
   * `refused` is by storage, `full` is the library's own limit, `unread` is a reader that did not
   * load or stopped, and `failed` is a fault of the page.
   */
  state: "reading" | "done" | "stopped" | "refused" | "full" | "unread" | "failed";
  /** From 0 to 1. */
  progress: number;
  /** How many whole games have been read. */
  read: number;
  /** How many of those were new to the library. It is known at the end. */
  added: number;
  /** How many games or files could not be read to their end. */
  failed: number;
  /** The first of those. */
  troubles: Remark[];
  /** The first whole games that the reader had something to say about. */
  noted: Remark[];
}

export function blankReport(collection: Collection): ImportReport {
  const counts = { progress: 0, read: 0, added: 0, failed: 0 };
  return { collection, state: "reading", troubles: [], noted: [], ...counts };
}

export function withRemarks(report: ImportReport, found: Found[]): ImportReport {
  const remarks = found.map(({ file, ...each }): Remark => {
    if ("failure" in each) return { file, error: each.failure };
    return { file, link: each.game.link, error: each.game.error, notes: each.game.notes };
  });
  const troubles = remarks.filter(({ error }) => error);
  return {
    ...report,
    failed: report.failed + troubles.length,
    troubles: [...report.troubles, ...troubles].slice(0, MOST_REMARKS),
    noted: [...report.noted, ...remarks.filter(({ error }) => !error)].slice(0, MOST_REMARKS),
  };
}
