/** The puzzles that come with the page. */
import { readGameType } from "../../core/game/names.ts";
import { openPosition } from "../../core/game/open.ts";
import { presets, type Session } from "../../core/game/session.ts";
import type { Expansions } from "../../core/game/types.ts";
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

function expansionsOf({ id, game }: Puzzle): Expansions {
  const expansions = readGameType(game);
  if (!expansions) throw new Error(`The game type of puzzle ${id} cannot be read`);
  return expansions;
}

export function hasExpansions(puzzle: Puzzle): boolean {
  return Object.values(expansionsOf(puzzle)).includes(true);
}

export function openPuzzle(puzzle: Puzzle): Session {
  const rules = { ...presets().classic, expansions: expansionsOf(puzzle) };
  const opened = openPosition(puzzle.position, rules);
  if (!opened.ok) throw new Error(`The position of puzzle ${puzzle.id} cannot be read`);
  return opened.value;
}
