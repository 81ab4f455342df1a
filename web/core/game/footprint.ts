import { keyOf } from "../../board/geometry.ts";
import { viewAt } from "./notations.ts";
import { ROOT, type Session } from "./session.ts";
import type { Cell } from "./types.ts";

/** A hive that walks further than this is followed, and not shown as a speck. */
const WIDEST = 24;

/** Every cell that holds a tile at some time in a line, unless they lie too far apart. */
export function footprintOf(session: Session, lineEnd: number): Cell[] {
  const visited = [
    ...viewAt(session, ROOT).tiles.map((tile) => tile.cell),
    ...session.handle.moves(lineEnd).flatMap((move) => move?.to ?? []),
  ];
  const cells = [...new Map(visited.map((cell) => [keyOf(cell), cell])).values()];
  const spans = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const width = Math.max(spans(cells.map(({ q, r }) => q + r / 2)), spans(cells.map(({ r }) => r)));
  return width > WIDEST ? [] : cells;
}
