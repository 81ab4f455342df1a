/** Saving reviews and chapters, and finding them again. */
import { Autosave, replayJournals, unsaved, unstored } from "../storage/autosave.ts";
import { wholeOf } from "../storage/format.ts";
import { contentOf, reviews, type SavedReview, withoutSteps } from "../storage/saved-review.ts";
import { chapters } from "../storage/saved-study.ts";
import { newId, type Store } from "../storage/store.ts";
import { toast } from "../toasts.ts";
import type { ReviewState } from "./state.ts";
import { saying } from "./text.ts";

interface Saving {
  /** The record that was last given to it. */
  link: string;
  saved(id: string): void;
  autosave: Autosave<SavedReview>;
}

/** By ID, so that a review that is opened again goes on where its saving was. */
const savings = new Map<string, Saving>();
let warned = false;

function warn(why: "slow" | "refused"): void {
  if (warned || why === "slow") return;
  warned = true;
  toast({ say: saying((t) => t("kept.notSaving")) });
  addEventListener("beforeunload", (event) => {
    if (unsaved(reviews).length + unsaved(chapters).length > 0) event.preventDefault();
  });
}

function startSaving({ kept, chapter, link }: ReviewState, id: string): Saving {
  const store: Store<SavedReview> = chapter ? chapters : reviews;
  const saved = (savedAs: string): void => {
    savings.set(savedAs, saving);
    saving.saved(savedAs);
  };
  const autosave = new Autosave(store, id, kept?.link, { saved, failed: warn });
  const saving: Saving = { link, saved() {}, autosave };
  savings.set(id, saving);
  return saving;
}

/**
 * Stores a review in place of its earlier state, and returns its ID. `saved` hears the ID that it
 * is stored under, which is a new one if another tab had changed it: both are then kept.
 */
export function saveReview(state: ReviewState, saved: (id: string) => void): string {
  const { kept, chapter, link } = state;
  const id = kept?.id ?? newId();
  const going = savings.get(id);
  const goesOn = going?.autosave.id === id && going.link === kept?.link;
  const saving = Object.assign(goesOn ? going : startSaving(state, id), { link, saved });
  const place = chapter && { study: chapter.study, title: chapter.title, order: chapter.order };
  saving.autosave.save({ ...contentOf(state), ...place, id, updated: Date.now() });
  return id;
}

/** Stores the change that a reload cut off. The next one would otherwise be saved as a copy. */
export function finishSaving({ kept, chapter }: ReviewState): void {
  if (kept) void replayJournals<SavedReview>(chapter ? chapters : reviews);
}

/** Some stored reviews, brought up to date with those that storage has not taken. Latest first. */
async function latest(
  read: () => Promise<SavedReview[]>,
  wanted: (review: SavedReview) => boolean,
): Promise<SavedReview[]> {
  const waiting = (await unstored(reviews)).filter(wanted);
  const all = [...(await read().catch(() => [])), ...waiting];
  const byId = new Map(all.map((review) => [review.id, review]));
  return [...byId.values()].sort((a, b) => b.updated - a.updated);
}

/** All of them, for a list. They lack what Undo needs, so open one by its ID. */
export function savedReviews(): Promise<SavedReview[]> {
  const read = async (): Promise<SavedReview[]> => {
    const found: SavedReview[] = [];
    for await (const rows of reviews.batches()) {
      found.push(...rows.flatMap(({ stored }) => wholeOf(stored) ?? []).map(withoutSteps));
    }
    return found;
  };
  return latest(read, () => true);
}

/** The latest review with an ID, or that began from a record. It reads no other. */
export async function findReview(
  field: "id" | "source",
  value: string,
): Promise<SavedReview | undefined> {
  const read = async (): Promise<SavedReview[]> =>
    field === "id" ? [wholeOf(await reviews.get(value)) ?? []].flat() : reviews.find(field, value);
  return (await latest(read, (review) => review[field] === value))[0];
}
