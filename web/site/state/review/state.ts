/** A review as plain data. Nothing changes one: an edit makes another. */
import * as v from "valibot";
import type { Note, RecordError } from "../../../core/game/types.ts";
import { CONTENT, type Content, ifSound, type Version } from "../storage/saved-review.ts";
import { PLACE } from "../storage/saved-study.ts";

const MOST_STEPS = 100;
/** The history of a very large record is shorter, so that storage still takes it. */
const MOST_CHARACTERS = 500_000;

export const REVIEW_STATE = v.object({
  ...CONTENT.entries,
  /** Where it is saved, and the record last saved there, once it has been changed or judged. */
  kept: ifSound(v.object({ id: v.string(), link: v.string() })),
  /** It is saved as a chapter. `opening` is a link whose cursor is the move at which that opens. */
  chapter: ifSound(v.object({ ...PLACE.entries, opening: v.string() })),
  /** What the address bar held when it opened, until the user changes it. */
  address: ifSound(v.string()),
  /** Why reading stopped early. */
  error: ifSound(v.custom<RecordError>((error) => v.is(v.object({ error: v.string() }), error))),
  notes: ifSound(v.custom<Note[]>(Array.isArray)),
  /** It opened with the user's earlier changes, in place of the game as it was asked for. */
  resumed: ifSound(v.boolean()),
  /** The cards that the user has closed, by name. */
  closed: ifSound(v.array(v.string())),
  /** The coach is to review it when it opens. */
  coaching: ifSound(v.boolean()),
  /** It was opened to look at openings, so moves alone are not worth saving. */
  walking: ifSound(v.boolean()),
});

export type ReviewState = Readonly<v.InferOutput<typeof REVIEW_STATE>>;

/** What Undo can bring back after one more step. It is at least that step. */
export function pastWith({ past = [], link, endedAt }: Content): Version[] {
  const versions = [...past, { link, endedAt }];
  const longest = Math.max(...versions.map((version) => version.link.length));
  return versions.slice(-Math.min(MOST_STEPS, Math.ceil(MOST_CHARACTERS / longest)));
}
