import { replayJournals } from "./autosave.ts";
import { type Format, wholeOf } from "./format.ts";
import { Slots } from "./slot.ts";
import { Store } from "./store.ts";

/** A review that the user has changed. */
export interface SavedReview {
  id: string;
  /** The record and its cursor, as a link's payload. */
  link: string;
  /** Milliseconds since 1970. */
  updated: number;
  /** It came from local storage, and has not been changed here since. */
  adopted?: true;
}

export const reviews = new Store<SavedReview>("reviews", {
  read: ({ id, link, updated, ...rest }) =>
    typeof id === "string" && typeof link === "string"
      ? { ...rest, id, link, updated: Number(updated) || 0 }
      : undefined,
  content: (review) => review.link,
});

const LOCAL_REVIEW: Format<Omit<SavedReview, "id">> = {
  read: ({ link, updated, ...rest }) =>
    typeof link === "string" ? { ...rest, link, updated: Number(updated) } : undefined,
};

/** Where the first release keeps reviews. A tab of it may still be open, and go on writing. */
export const localReviews = new Slots("hive.review.", LOCAL_REVIEW);

async function adoptLocalReviews(): Promise<void> {
  for (const [id, review] of localReviews.all()) {
    const earlier = wholeOf(await reviews.get(id));
    await reviews.save({ ...review, id, adopted: true }, earlier?.adopted ? [earlier.link] : []);
    if (localReviews.of(id).read()?.link === review.link) localReviews.of(id).clear();
  }
}

/** Moves what other tabs have left in local storage to the database, and returns it. */
export async function gatherReviews(): Promise<SavedReview[]> {
  await adoptLocalReviews().catch(() => {});
  const stranded = localReviews.all().map(([id, review]) => ({ ...review, id }));
  return [...stranded, ...(await replayJournals(reviews)).values()];
}
