import * as v from "valibot";
import { matching } from "./format.ts";
import { Slots } from "./slot.ts";

/** From the worst to the best. */
const RESULTS = ["seen", "helped", "solved"] as const;
export type PuzzleResult = (typeof RESULTS)[number];

export const puzzleResults = new Slots("hive.puzzles.result.", {
  read: matching(v.object({ result: v.picklist(RESULTS) })),
});

export function better(one: PuzzleResult, other: PuzzleResult = one): PuzzleResult {
  return RESULTS.indexOf(other) > RESULTS.indexOf(one) ? other : one;
}
