/** The downloads that a board needs before it opens. Each is made once for the whole page. */

import { loadedFiles, loadFiles } from "../core/files/load.ts";
import { loadRules } from "../core/game/wasm.ts";
import { BadOption, needsFiles } from "../core/public/source.ts";
import { allPuzzles, loadPuzzles } from "../features/puzzle/catalogue.ts";
import { dailyPuzzle } from "../features/puzzle/daily.ts";
import type { Options } from "./options.ts";

let hasRules = false;

/** Starts whatever downloads are missing. Returns nothing if none is. */
export function loadParts({ puzzle }: Options): Promise<unknown> | undefined {
  if (hasRules && (!puzzle || allPuzzles().length > 0)) return undefined;
  const rules = loadRules().then(() => {
    hasRules = true;
  });
  return Promise.all([rules, puzzle && loadPuzzles()]);
}

/** The same for `moves` that is more than one plain record, which only the rules can tell. */
export function loadReaders(options: Options): Promise<unknown> | undefined {
  const { mode, puzzle, source, game } = options;
  if (puzzle || mode === "guide" || mode === "counter" || loadedFiles()) return undefined;
  return (game && source.moves) || needsFiles(source) ? loadFiles() : undefined;
}

/** Fills in the position and goal of a shipped puzzle. Throws a `BadOption`. */
export function withPuzzle(options: Options): Options {
  const name = options.puzzle.toLowerCase();
  const puzzles = allPuzzles();
  const puzzle = name === "daily" ? dailyPuzzle(puzzles) : puzzles.find(({ id }) => id === name);
  if (!puzzle) throw BadOption.expected("puzzle", options.puzzle, ["daily", puzzles[0]?.id ?? ""]);
  const { position, game: rules, moves, answer } = puzzle;
  const source = { position, rules, notation: options.source.notation };
  const goal = answer ? `move ${answer.piece} ${answer.to.q},${answer.to.r}` : `win ${moves}`;
  return { ...options, source, goal };
}
