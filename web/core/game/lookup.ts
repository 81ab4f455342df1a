/** Finding things in a view. */
import { sameCell } from "../../board/geometry.ts";
import type { Cell, Color, HandSlot, Piece, Tile, View } from "./types.ts";

export const COLORS = ["white", "black"] as const;

export function opponent(color: Color): Color {
  return color === "white" ? "black" : "white";
}

/** The tiles on a cell, from the top down. */
export function stackAt(tiles: readonly Tile[], cell: Cell): Tile[] {
  return tiles.filter((tile) => sameCell(tile.cell, cell)).sort((a, b) => b.level - a.level);
}

export function tileOf(view: View, piece: Piece | undefined): Tile | undefined {
  return view.tiles.find((tile) => tile.piece === piece);
}

/** A piece on the table, or the next of its kind in a hand. */
export function faceOf(view: View, piece: Piece): Tile | HandSlot | undefined {
  return tileOf(view, piece) ?? view.hands.find((slot) => slot.piece === piece);
}

/** Where a drawn side leads, clockwise from north-east. */
export const SIDES = [
  ["northEast", 1, -1],
  ["east", 1, 0],
  ["southEast", 0, 1],
  ["southWest", -1, 1],
  ["west", -1, 0],
  ["northWest", 0, -1],
] as const;
