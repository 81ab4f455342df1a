import { GameReader, type RecordError } from "../../generated/files.js";
import { caught, type Result } from "../game/types.ts";
import type { ReadGame } from "./protocol.ts";

/**
 * The first game of a text in any format, and whether another follows. Without a notation, detects
 * it. The files module must have loaded.
 */
export function readFirstGame(
  text: string,
  notation?: string,
): Result<ReadGame & { more: boolean }, RecordError> {
  const bytes = new TextEncoder().encode(text);
  const opened = caught<GameReader, RecordError>(() => GameReader.open(bytes, notation));
  if (!opened.ok) return opened;
  const [game, next] = [opened.value.read(), opened.value.read()];
  opened.value.free();
  if (!game) return { ok: false, error: { error: "noGame" } };
  return { ok: true, value: { ...game, more: !!next?.plies } };
}
