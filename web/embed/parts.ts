/** The downloads that a board needs before it opens. Each is made once for the whole page. */

import { loadFiles } from "../core/files/load.ts";
import { loadRules } from "../core/game/wasm.ts";
import { BadOption, needsFiles } from "../core/public/source.ts";
import type { Puzzle } from "../features/puzzle/catalogue.ts";
import puzzlesUrl from "../features/puzzle/puzzles.json?url";
import type { Options } from "./options.ts";

const DAY_MS = 86_400_000;

let hasRules = false;
let fetching: Promise<void> | undefined;
let puzzles: readonly Puzzle[] = [];

/** Starts whatever downloads are missing. Returns nothing if none is. */
export function loadParts({ puzzle }: Options): Promise<unknown> | undefined {
  if (hasRules && (!puzzle || puzzles.length > 0)) return undefined;
  if (puzzle && puzzles.length === 0) {
    fetching ??= fetchPuzzles().finally(() => {
      fetching = undefined;
    });
  }
  const rules = loadRules().then(() => {
    hasRules = true;
  });
  return Promise.all([rules, puzzle && fetching]);
}

/** The same for `moves` that is more than a plain record, which only the rules can tell. */
export function loadReaders({ mode, puzzle, source }: Options): Promise<unknown> | undefined {
  const readsMoves = !puzzle && mode !== "guide" && mode !== "counter";
  return readsMoves && needsFiles(source) ? loadFiles() : undefined;
}

/** Not by `import`, whose failure a browser remembers until the page is reloaded. */
async function fetchPuzzles(): Promise<void> {
  const response = await fetch(puzzlesUrl);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  ({ puzzles } = await response.json());
}

/** Fills in the position and goal of a shipped puzzle. Throws a `BadOption`. */
export function withPuzzle(options: Options): Options {
  const name = options.puzzle.toLowerCase();
  if (!name) return options;
  const byId = [...puzzles].sort((a, b) => (a.id < b.id ? -1 : 1));
  const today = byId[Math.floor(Date.now() / DAY_MS) % byId.length];
  const puzzle = name === "daily" ? today : puzzles.find(({ id }) => id === name);
  if (!puzzle) throw BadOption.expected("puzzle", options.puzzle, ["daily", byId[0]?.id ?? ""]);
  const { position, game: rules, moves } = puzzle;
  const source = { position, rules, notation: options.source.notation };
  return { ...options, source, goal: `win ${moves}` };
}
