/** The review that this tab has open. It is plain data, so it outlives a restart of the rules. */

import { signal } from "@preact/signals";
import { presets, Session } from "../../../core/game/session.ts";
import type { Note, RecordError, Rules } from "../../../core/game/types.ts";
import { Slot } from "../storage/slot.ts";
import { perTab } from "../storage/web-storage.ts";
import { type Kept, keep } from "./shelf.ts";
import type { Say } from "./text.ts";
import { type Work, workOf } from "./work.ts";

export interface Review extends Work {
  /** Its place on the shelf, once the user has changed it or the coach has judged it. */
  kept?: Kept;
  /** What the address bar held when it opened, until the user changes it. */
  address?: string;
  /** It came by link, at the end of an unfinished game, after this many plies. */
  invitedAt?: number;
  /** Why reading stopped early. */
  error?: RecordError;
  notes?: Note[];
  /** It opened with the user's earlier changes, in place of the game as it was asked for. */
  resumed?: boolean;
  /** The cards that the user has closed, by name. */
  closed?: string[];
  /** The coach is to review it when it opens. */
  coaching?: boolean;
}

const inThisTab = new Slot<Review>(
  "hive.review",
  {
    read: ({ link, ...rest }) =>
      typeof link === "string" && Session.fromLink(link).ok
        ? { ...rest, ...workOf({ ...rest, link }) }
        : undefined,
  },
  perTab,
);

/** A new object is a new review; the same one is changed in place as the user works on it. */
const shown = signal<Review | undefined>(undefined);

/** Why the link in the address bar did not open. */
export const linkFailure = signal<Say | undefined>(undefined);

export function currentReview(): Review {
  if (!shown.peek()) shown.value = inThisTab.read() ?? blankReview(presets().ultimate);
  return shown.value as Review;
}

export function blankReview(rules: Rules): Review {
  return { link: Session.start(rules).link() };
}

export function showReview(review: Review): void {
  linkFailure.value = undefined;
  shown.value = review;
  remember(review, {});
}

export function remember(review: Review, changes: Partial<Review>): void {
  Object.assign(review, changes);
  if (review === shown.peek()) inThisTab.write(review);
}

/** A review from the shelf, to go on with. */
export function reviewOfKept(saved: Kept): Review {
  return { ...workOf(saved), kept: { id: saved.id, link: saved.link } };
}

/** Puts a review whose record the user has changed on the shelf. */
export function rememberEdit(review: Review, changes: Work): void {
  // A reload must not open the link again, without the change.
  if (review.address) history.replaceState(null, "", "#/review");
  shelve(review, { ...changes, address: undefined, resumed: undefined }, changes.link);
}

export function rememberReport(review: Review, coach: unknown): void {
  // Another cursor would make another link, which a second tab would take for a change.
  shelve(review, { coach }, review.kept?.link ?? review.link);
}

function shelve(review: Review, changes: Partial<Review>, link: string): void {
  const kept = keep(workOf({ ...review, ...changes, link }), review.kept, (id) => {
    const now = shown.peek();
    if (now?.kept?.id === kept.id) remember(now, { kept: { ...now.kept, id } });
  });
  remember(review, { ...changes, kept });
}
