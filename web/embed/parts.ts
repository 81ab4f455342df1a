/** The downloads that a board needs before it opens. Each is made once for the whole page. */

import { download } from "../core/download.ts";
import { loadFiles } from "../core/files/load.ts";
import { loadRules } from "../core/game/wasm.ts";
import { BadOption, needsFiles } from "../core/public/source.ts";
import { dailyPuzzle } from "../features/puzzle/daily.ts";
import type { Puzzle } from "../features/puzzle/puzzle.ts";
import puzzlesUrl from "../features/puzzle/puzzles.json?url";
import type { Source } from "./later/src.ts";
import type { Options } from "./options.ts";
import { TOOLS } from "./tools.ts";

let sources: typeof import("./later/src.ts") | undefined;
let hasRules = false;
let fetching: Promise<void> | undefined;
let puzzles: readonly Puzzle[] = [];

/** Starts whatever downloads are missing. Returns nothing if none is. */
export function loadParts({ puzzle }: Options): Promise<unknown> | undefined {
  if (hasRules && (!puzzle || puzzles.length > 0)) return undefined;
  if (puzzle && puzzles.length === 0) {
    fetching ??= loadPuzzles().finally(() => {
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

/** What `src` gives, or the download to wait for. Throws a `BadOption`. */
export function loadSrc(
  element: Element,
  options: Options,
  picked: number,
): Source | Promise<void> {
  if (sources) return sources.openSrc(element, options, picked, TOOLS);
  // The wasm comes first, so that a board without a connection can try again.
  return loadFiles().then(async () => {
    sources = await import("./later/src.ts");
  });
}

/** Not by `import`, whose failure a browser remembers until the page is reloaded. */
export async function loadPuzzles(): Promise<void> {
  ({ puzzles } = await new Response(await download(puzzlesUrl)).json());
}

/** Fills in the position and goal of a shipped puzzle. Throws a `BadOption`. */
export function withPuzzle(options: Options): Options {
  const name = options.puzzle.toLowerCase();
  if (!name) return options;
  const puzzle = name === "daily" ? dailyPuzzle(puzzles) : puzzles.find(({ id }) => id === name);
  if (!puzzle) throw BadOption.expected("puzzle", options.puzzle, ["daily", puzzles[0]?.id ?? ""]);
  const { position, game: rules, moves, answer } = puzzle;
  const source = { position, rules, notation: options.source.notation };
  const goal = answer ? `move ${answer.piece} ${answer.to.q},${answer.to.r}` : `win ${moves}`;
  return { ...options, source, goal };
}
