/** Pieces, cells, marks and sets of bugs, as attributes and links name them. */
import { piecesNamed } from "../../generated/game.js";
import type { Piece } from "./types.ts";

export {
  piecesNamed,
  readGameType,
  readInitials,
  readMarks,
  readWhereabouts,
  writeGameType,
  writeInitials,
  writeMarks,
} from "../../generated/game.js";

/** Whether a value is one piece's exact name. */
export function isPiece(value: unknown): value is Piece {
  return typeof value === "string" && piecesNamed(value).includes(value);
}

/** The first of some tiles that a name such as `wA2`, or `wA` for any twin, fits. */
export function findNamed<Named extends { piece: Piece }>(
  name: string,
  among: readonly Named[],
): Named | undefined {
  const pieces = piecesNamed(name);
  return among.find(({ piece }) => pieces.includes(piece));
}
