/** The review that this tab has open. It is plain data, so it outlives a restart of the rules. */

import { signal } from "@preact/signals";
import { presets, Session } from "../../../core/game/session.ts";
import type { Color, Note, RecordError, Rules } from "../../../core/game/types.ts";
import type { SavedReview } from "../storage/saved-review.ts";
import { Slot } from "../storage/slot.ts";
import { perTab } from "../storage/web-storage.ts";
import { keep } from "./shelf.ts";
import type { Say } from "./text.ts";

export interface Review {
  /** The record and its cursor, as a link's payload. */
  link: string;
  /** Its place on the shelf, once the user has changed it. */
  kept?: SavedReview;
  /** What the address bar held when it opened, until the user changes it. */
  address?: string;
  /** It came by link, at the end of an unfinished game, after this many plies. */
  invitedAt?: number;
  /** Why reading stopped early. */
  error?: RecordError;
  notes?: Note[];
  /** The main line no longer ends where the game was resigned, agreed or lost on time. */
  endMoved?: boolean;
  /** The coach is to review it when it opens, for one player or else for both. */
  coaching?: { player: Color | undefined };
}

const inThisTab = new Slot<Review>(
  "hive.review",
  {
    read: ({ link, ...rest }) =>
      typeof link === "string" && Session.fromLink(link).ok ? { ...rest, link } : undefined,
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
  inThisTab.write(review);
}

/** Puts a review that the user has changed on the shelf. */
export function rememberEdit(review: Review, link: string): void {
  // A reload must not open the link again, without the change.
  if (review.address) history.replaceState(null, "", "#/review");
  const kept = keep(link, review.kept, (id) => {
    const now = shown.peek();
    if (now?.kept?.id === kept.id) remember(now, { kept: { ...now.kept, id } });
  });
  remember(review, { link, kept, address: undefined });
}
