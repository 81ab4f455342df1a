/** Reading without a worker, for a text or a small file. The files module must have loaded. */
import type { Bytes, GameReader } from "../../generated/files.js";
import { files } from "./load.ts";
import { type Found, foundIn, type ReadGame } from "./protocol.ts";

/** The page stands still while an archive is checked. */
const MOST_UNPACKED_BYTES = 128 << 20;

export function bytesOf(data: Uint8Array): Bytes {
  return { size: data.length, read: (start, end) => data.subarray(start, end) };
}

function openReader(data: Uint8Array, notation?: string): GameReader {
  const { FilePieces, GameReader } = files();
  return new GameReader(
    new FilePieces(bytesOf(data), undefined, MOST_UNPACKED_BYTES),
    0,
    1,
    notation,
  );
}

/** Every game of a text, a gzip file or a zip archive. */
export function* readGames(name: string, data: Uint8Array): Generator<Found> {
  const reader = openReader(data);
  try {
    for (let place = reader.advance(); place; place = reader.advance()) {
      yield foundIn(place.entry ?? name, reader.game());
    }
  } finally {
    reader.free();
  }
}

/**
 * The first game of a text in any format, as far as it can be read, and whether another follows.
 * Without a notation, detects it.
 */
export function readFirstGame(text: string, notation?: string): ReadGame & { more: boolean } {
  const reader = openReader(new TextEncoder().encode(text), notation);
  reader.advance();
  const [game, next] = [reader.game(), reader.advance() && reader.game()];
  reader.free();
  return { ...game, more: !!next && (next.plies > 0 || !!next.error) };
}
