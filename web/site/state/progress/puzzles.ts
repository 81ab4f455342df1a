import { puzzleTries } from "../storage/progress.ts";
import { historyOf, type Rating } from "./rating.ts";

export function puzzleRatings(): Rating[] {
  return historyOf(puzzleTries.all().map(([, tried]) => tried));
}

/** The rating after a puzzle's first try and before it, if that is the latest try of all. */
export function latestChange(id: string): [Rating, Rating] | undefined {
  const [before, after] = puzzleTries.all().at(-1)?.[0] === id ? puzzleRatings().slice(-2) : [];
  return before && after && [after, before];
}
