import type { Puzzle } from "./puzzle.ts";

const DAY_MS = 86_400_000;

/** Whole days since 1970, in UTC. */
export function dayNumber(): number {
  return Math.floor(Date.now() / DAY_MS);
}

/** The same for everyone, on the site and in the element, until midnight UTC. */
export function dailyPuzzle(puzzles: readonly Puzzle[]): Puzzle | undefined {
  const fit = puzzles.filter(({ goal, moves }) => goal === "win" && (moves === 2 || moves === 3));
  return fit.sort((a, b) => (a.id < b.id ? -1 : 1))[dayNumber() % fit.length];
}
