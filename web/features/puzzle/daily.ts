import type { Puzzle } from "./puzzle.ts";

const DAY_MS = 86_400_000;

/** The same for everyone, on the site and in the element, until midnight UTC. */
export function dailyPuzzle(puzzles: readonly Puzzle[]): Puzzle | undefined {
  const fit = puzzles.filter(({ goal, moves }) => goal === "win" && (moves === 2 || moves === 3));
  return fit.sort((a, b) => (a.id < b.id ? -1 : 1))[Math.floor(Date.now() / DAY_MS) % fit.length];
}
