/** The reviews that the user has changed, or that the coach has judged. */
import { Autosave } from "../storage/autosave.ts";
import { wholeOf } from "../storage/format.ts";
import { gatherReviews, reviews, type SavedReview } from "../storage/saved-review.ts";
import { newId } from "../storage/store.ts";
import { toast } from "../toasts.ts";
import type { Content, ReviewState } from "./state.ts";
import { saying } from "./text.ts";

/** What this page is saving, or has saved, for one review. */
interface Keeping {
  latest: SavedReview;
  autosave: Autosave<SavedReview>;
}

const keeping = new Map<string, Keeping>();
let warned = false;

// Before any edit, which could otherwise be taken for a conflict with its own earlier state.
gatherReviews();

function unsaved(): SavedReview[] {
  return [...keeping.values()].flatMap((each) => (each.autosave.idle ? [] : each.latest));
}

function warn(why: "slow" | "refused"): void {
  if (warned || why === "slow") return;
  warned = true;
  toast({ say: saying((t) => t("kept.notSaving")) });
  addEventListener("beforeunload", (event) => unsaved().length > 0 && event.preventDefault());
}

/** The latest first. What storage has refused lasts until the page closes. */
export async function savedReviews(): Promise<SavedReview[]> {
  const gathered = await gatherReviews();
  const rows = await reviews.all().catch(() => []);
  const all = [...gathered, ...rows.flatMap((row) => wholeOf(row.stored) ?? []), ...unsaved()];
  const latest = new Map(all.map((review) => [review.id, review]));
  return [...latest.values()].sort((a, b) => b.updated - a.updated);
}

/**
 * Stores a record in place of its earlier state, and returns its id. If another tab has changed that, both are kept,
 * and `moved` hears this one's new id.
 */
export function saveReview(
  content: Content,
  earlier: ReviewState["kept"],
  moved: (id: string) => void,
): string {
  const id = earlier?.id ?? newId();
  const latest = { ...content, id, updated: Date.now() };
  const going = keeping.get(id);
  const autosave: Autosave<SavedReview> =
    going && going.latest.link === earlier?.link
      ? going.autosave
      : new Autosave(reviews, id, earlier?.link, {
          saved: (savedAs) => {
            const now = keeping.get(id);
            if (savedAs === id || now?.autosave !== autosave) return;
            keeping.delete(id);
            keeping.set(savedAs, { autosave, latest: { ...now.latest, id: savedAs } });
            moved(savedAs);
          },
          failed: warn,
        });
  keeping.set(id, { latest, autosave });
  autosave.save(latest);
  return id;
}

/** Deletes a review, and returns a function that brings it back. */
export async function deleteReview(review: SavedReview): Promise<() => Promise<void>> {
  const going = keeping.get(review.id);
  const waiting = going && !going.autosave.idle;
  going?.autosave.abandon();
  const putBack = await reviews.remove(review.id).catch(() => undefined);
  return async () => {
    await putBack?.();
    if (waiting) await going.autosave.save(going.latest);
  };
}
