/** The review that this tab has open. It is plain data, so it outlives a restart of the rules. */

import { signal } from "@preact/signals";
import { presets, Session } from "../../../core/game/session.ts";
import type { Color, Note, RecordError, Rules } from "../../../core/game/types.ts";
import { isObject, perTab } from "../storage/web-storage.ts";
import { toast } from "../toasts.ts";
import { hasUnsaved, type Kept, keep } from "./shelf.ts";
import { type Say, saying } from "./text.ts";

const KEY = "hive.review";
const VERSION = 1;

export interface Review {
  /** The record and its cursor, as a link's payload. */
  link: string;
  /** Its place on the shelf, once the user has changed it. */
  kept?: Kept;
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

/** A new object is a new review; the same one is changed in place as the user works on it. */
const shown = signal<Review | undefined>(undefined);

/** Why the link in the address bar did not open. */
export const linkFailure = signal<Say | undefined>(undefined);

export function currentReview(): Review {
  if (!shown.peek()) shown.value = lastInThisTab() ?? blankReview(presets().ultimate);
  return shown.value as Review;
}

export function blankReview(rules: Rules): Review {
  return { link: Session.start(rules).link() };
}

function lastInThisTab(): Review | undefined {
  const raw = perTab.read(KEY);
  if (!isObject(raw) || raw.version !== VERSION || typeof raw.link !== "string") return undefined;
  return Session.fromLink(raw.link).ok ? { ...raw, link: raw.link } : undefined;
}

export function showReview(review: Review): void {
  linkFailure.value = undefined;
  shown.value = review;
  remember(review, {});
}

export function remember(review: Review, changes: Partial<Review>): void {
  Object.assign(review, changes);
  perTab.write(KEY, { ...review, version: VERSION });
}

/** Puts a review that the user has changed on the shelf. */
export function rememberEdit(review: Review, link: string): void {
  const warned = hasUnsaved();
  // A reload must not open the link again, without the change.
  if (review.address) history.replaceState(null, "", "#/review");
  remember(review, { link, kept: keep(link, review.kept), address: undefined });
  if (warned || !hasUnsaved()) return;
  toast({ say: saying((t) => t("kept.notSaving")) });
  addEventListener("beforeunload", holdIfUnsaved);
}

function holdIfUnsaved(event: Event): void {
  if (hasUnsaved()) event.preventDefault();
}
