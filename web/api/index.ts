/** The entry of `hive-board/game`. docs/api.md explains each part. */

import { loadFiles } from "../core/files/load.ts";
import { moveSystems } from "../core/game/notations.ts";
import { loadRules } from "../core/game/wasm.ts";
import { loadLanguage, pickLanguage } from "../core/i18n/text.ts";
import { needsFiles } from "../core/public/source.ts";
import type { Game, GameOptions, Notation } from "../core/public/types.ts";
import { checkOptions, openGame } from "./game.ts";

export type * from "../core/public/types.ts";

/** Opens a game at the end of its moves. Rejects with an error that names any option at fault. */
export async function createGame(options: GameOptions = {}): Promise<Game> {
  // The options have not been checked yet.
  await Promise.all([loadRules(), loadLanguage(pickLanguage([String(options?.lang)]))]);
  checkOptions(options);
  if (needsFiles(options)) await loadFiles();
  return openGame(options);
}

/** The notations in which single moves can be read and written. Standard is the first. */
export async function listNotations(): Promise<Notation[]> {
  await loadRules();
  return moveSystems().map(({ id, name, example }) => ({ id, name, example }));
}
