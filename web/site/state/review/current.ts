/** The review that this tab has open. Its state outlives a reload, and a restart of the rules. */
import { signal } from "@preact/signals";
import { presets, Session } from "../../../core/game/session.ts";
import { matching } from "../storage/format.ts";
import { Slot } from "../storage/slot.ts";
import { perTab } from "../storage/web-storage.ts";
import { type Listed, Review } from "./review.ts";
import { finishSaving } from "./saved.ts";
import { REVIEW_STATE, type ReviewState } from "./state.ts";

const inThisTab = new Slot<ReviewState>("hive.review", { read: matching(REVIEW_STATE) }, perTab);

const shown = signal<Review | undefined>(undefined);
let stopWriting: (() => void) | undefined;

/** The state of the open review, if there is one. Asking opens nothing. */
export function currentState(): ReviewState | undefined {
  return shown.peek()?.state.peek() ?? inThisTab.read();
}

/** The place of the open review in the list that it was opened from. Asking opens nothing. */
export function openedFrom(): Listed | undefined {
  return shown.peek()?.listed;
}

export function currentReview(): Review {
  const review = shown.value;
  if (review?.session.peek().answers) return review;
  const state = currentState();
  if (state) finishSaving(state);
  const opened = state && Session.fromLink(state.link);
  return showReview(
    opened?.ok
      ? new Review(opened.value, state, review?.listed)
      : new Review(Session.start(presets().ultimate)),
  );
}

export function showReview(review: Review): Review {
  stopWriting?.();
  stopWriting = review.state.subscribe((state) => inThisTab.write(state));
  shown.value = review;
  return review;
}
