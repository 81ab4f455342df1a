/** What reading some files into a collection has brought so far. */
import type { Found } from "../../../core/files/protocol.ts";
import type { Collection } from "../storage/collections.ts";

const MOST_REMARKS = 200;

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
  troubles: Found[];
  /** The first whole games that the reader had something to say about. */
  noted: Found[];
}

export function blankReport(collection: Collection): ImportReport {
  const counts = { progress: 0, read: 0, added: 0, failed: 0 };
  return { collection, state: "reading", troubles: [], noted: [], ...counts };
}

export function withRemarks(report: ImportReport, found: Found[]): ImportReport {
  const isTrouble = (each: Found): boolean => "failure" in each || !!each.game.error;
  const troubles = found.filter(isTrouble);
  return {
    ...report,
    failed: report.failed + troubles.length,
    troubles: [...report.troubles, ...troubles].slice(0, MOST_REMARKS),
    noted: [...report.noted, ...found.filter((each) => !isTrouble(each))].slice(0, MOST_REMARKS),
  };
}
