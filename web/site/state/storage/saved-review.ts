/** A review that the user has changed, or that the coach has judged. */
import * as v from "valibot";
import { matching } from "./format.ts";
import { COLOR, soundItems, TIME } from "./schemas.ts";
import { Store } from "./store.ts";

/** A field that is left out if it is damaged, since the record is worth more than it is. */
export function ifSound<Value>(schema: v.GenericSchema<unknown, Value>) {
  return v.optional(v.fallback(v.optional(schema), undefined));
}

/** One state of a review's record. */
const VERSION = v.object({
  /** The record and its cursor, as a link's payload. */
  link: v.string(),
  /** The ply at which the game was resigned, agreed or lost on time, if the main line goes on. */
  endedAt: ifSound(v.number()),
});

/** What is saved of a review, or of a study's chapter. */
export const CONTENT = v.object({
  ...VERSION.entries,
  /** What Undo brings back, the latest last. */
  past: v.optional(soundItems(VERSION)),
  /** What Redo brings back, the next last. */
  future: v.optional(soundItems(VERSION)),
  /** The record as it first opened, by which the same game finds this review again. */
  source: ifSound(v.string()),
  /** The side that the user played. */
  player: ifSound(COLOR),
  /** How many plies were there before the user took the game over. */
  playedFrom: ifSound(v.number()),
  /** The saved game that it began from. */
  gameId: ifSound(v.string()),
  /** The coach's report, which has a version and a reader of its own. */
  coach: v.optional(v.unknown()),
});

export const SAVED_REVIEW = v.object({
  ...CONTENT.entries,
  id: v.string(),
  updated: v.fallback(TIME, 0),
});

export type Version = Readonly<v.InferOutput<typeof VERSION>>;
export type Content = Readonly<v.InferOutput<typeof CONTENT>>;
export type SavedReview = v.InferOutput<typeof SAVED_REVIEW>;

export const reviews = new Store<SavedReview>("reviews", {
  read: matching(SAVED_REVIEW),
  content: (review) => review.link,
});

/** Leaves out whatever belongs to one tab, or to one place in a store. */
export function contentOf(review: Content): Content {
  return v.parse(CONTENT, review);
}

/** Undo's steps are most of a review's size, and only the board needs them. */
export function withoutSteps<Value extends object>(review: Value): Value {
  const { past: _past, future: _future, ...rest } = review as Value & Partial<Content>;
  return rest as Value;
}
