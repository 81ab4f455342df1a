/** The puzzles that come with the page. */
import { openPosition } from "../../core/game/open.ts";
import type { Session } from "../../core/game/session.ts";
import type { Rules } from "../../core/game/types.ts";
import file from "./puzzles.json";

export interface Puzzle {
  id: string;
  /** A UHP game type, such as `Base+MLP`. */
  game: string;
  position: string;
  /** The solver wins in this many moves. */
  moves: number;
  /** From 1 to 5. */
  difficulty: number;
}

/** The easiest first. */
export const PUZZLES: readonly Puzzle[] = [...file.puzzles].sort(
  (a, b) => a.difficulty - b.difficulty || a.moves - b.moves,
);

export function hasExpansions(puzzle: Puzzle): boolean {
  return puzzle.game.includes("+");
}

export function openPuzzle(puzzle: Puzzle): Session {
  const [, letters = ""] = puzzle.game.split("+");
  const has = (letter: string): boolean => letters.includes(letter);
  const rules: Rules = {
    expansions: { mosquito: has("M"), ladybug: has("L"), pillbug: has("P") },
    opening: "free",
    repetition: "agreement",
  };
  const opened = openPosition(puzzle.position, rules);
  if (!opened.ok) throw new Error(`The position of puzzle ${puzzle.id} cannot be read`);
  return opened.value;
}
