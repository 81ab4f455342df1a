import * as v from "valibot";
import { replayJournals } from "./autosave.ts";
import { matching } from "./format.ts";
import { Store } from "./store.ts";

/** A review that the user has changed. */
export interface SavedReview {
  id: string;
  /** The record and its cursor, as a link's payload. */
  link: string;
  /** Milliseconds since 1970. */
  updated: number;
}

export const reviews = new Store<SavedReview>("reviews", {
  read: matching(
    v.looseObject({ id: v.string(), link: v.string(), updated: v.fallback(v.number(), 0) }),
  ),
  content: (review) => review.link,
});

/** Stores the reviews that closed tabs left unwritten, and returns them. */
export async function gatherReviews(): Promise<SavedReview[]> {
  return [...(await replayJournals(reviews)).values()];
}
