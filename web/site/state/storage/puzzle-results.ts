import { Slots } from "./slot.ts";

/** From the worst to the best. */
const RESULTS = ["seen", "helped", "solved"] as const;
export type PuzzleResult = (typeof RESULTS)[number];

export const puzzleResults = new Slots<{ result: PuzzleResult }>("hive.puzzles.result.", {
  read: (fields) => {
    const result = RESULTS.find((each) => each === fields.result);
    return result && { result };
  },
});

export function better(one: PuzzleResult, other: PuzzleResult = one): PuzzleResult {
  return RESULTS.indexOf(other) > RESULTS.indexOf(one) ? other : one;
}
