/** In unit tests, a download's address is a path in the checkout. */
import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { loadFiles } from "../core/files/load.ts";
import { loadRules } from "../core/game/wasm.ts";
import { loadPuzzles } from "../features/puzzle/catalogue.ts";

export const fromDisk = async (url) => new Response(readFileSync(`.${url}`));

/** Loads the rules, the files module and the puzzles. */
export async function loadFromDisk() {
  vi.stubGlobal("fetch", fromDisk);
  await Promise.all([loadRules(), loadFiles(), loadPuzzles()]);
}
