/** A collection of the library. Its records are in `blocks.ts`. */
import * as v from "valibot";
import { matching } from "./format.ts";
import { TIME } from "./schemas.ts";
import { Store } from "./store.ts";

const COLLECTION = v.looseObject({
  id: v.string(),
  name: v.string(),
  created: v.fallback(TIME, 0),
  /** How many games it has, for a tab to say without reading them. */
  count: v.fallback(v.number(), 0),
  /** Differs if the collection is erased and comes back from a backup, in other blocks. */
  edition: v.fallback(v.string(), ""),
  /** The signature of the files that it was imported from. */
  files: v.optional(v.string()),
  /** Its import has not reached the end. */
  unfinished: v.optional(v.boolean()),
  /** It was only opened in Review, and is no part of the library. */
  temporary: v.optional(v.boolean()),
});

export type Collection = v.InferOutput<typeof COLLECTION>;

export const collections = new Store<Collection>("collections", {
  read: matching(COLLECTION),
  content: ({ id }) => id,
});
