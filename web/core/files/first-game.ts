import type { GameReader, RecordError } from "../../generated/files.js";
import { caught, type Result } from "../game/types.ts";
import { loadedFiles } from "./load.ts";
import type { ReadGame } from "./protocol.ts";

/**
 * The first game of a text in any format, and whether another follows. Without a notation, detects
 * it. The files module must have loaded.
 */
export function readFirstGame(
  text: string,
  notation?: string,
): Result<ReadGame & { more: boolean }, RecordError> {
  const files = loadedFiles();
  if (!files) throw new Error("The files module has not loaded");
  const bytes = new TextEncoder().encode(text);
  const opened = caught<GameReader | undefined, RecordError>(() =>
    files.GameReader.open(bytes, notation),
  );
  if (!opened.ok) return opened;
  const [game, next] = [opened.value?.read(), opened.value?.read()];
  opened.value?.free();
  if (!game) return { ok: false, error: { error: "noGame" } };
  return { ok: true, value: { ...game, more: !!next && (next.plies > 0 || !!next.error) } };
}
