/** The puzzles that come with the page. */
import { download, once } from "../../core/download.ts";
import { readGameType } from "../../core/game/names.ts";
import { openPosition } from "../../core/game/open.ts";
import { presets, type Session } from "../../core/game/session.ts";
import type { Expansions } from "../../core/game/types.ts";
import type { Puzzle } from "./puzzle.ts";
import puzzlesUrl from "./puzzles.json?url";

let loaded: readonly Puzzle[] = [];

/** Not by `import`, whose failure a browser remembers until the page is reloaded. */
export const loadPuzzles: () => Promise<void> = once(async () => {
  loaded = (await new Response(await download(puzzlesUrl)).json()).puzzles;
});

/** Empty until they have loaded. A puzzle's place here is its number, so new ones go at the end. */
export function allPuzzles(): readonly Puzzle[] {
  return loaded;
}

function expansionsOf({ id, game }: Puzzle): Expansions {
  const expansions = readGameType(game);
  if (!expansions) throw new Error(`The game type of puzzle ${id} cannot be read`);
  return expansions;
}

export function hasExpansions(puzzle: Puzzle): boolean {
  return puzzle.game !== "Base";
}

export function openPuzzle(puzzle: Puzzle): Session {
  const rules = { ...presets().classic, expansions: expansionsOf(puzzle) };
  const opened = openPosition(puzzle.position, rules);
  if (!opened.ok) throw new Error(`The position of puzzle ${puzzle.id} cannot be read`);
  return opened.value;
}
