/** Which cell a finger means. Few cells are worth tapping, so small ones can still be told apart. */
import { best, distance, sameCell } from "./geometry.ts";
import type { Cell, Point } from "./scene.ts";

/** How far from its aim a finger commonly lands, in CSS pixels. */
const SLIP = 6;
/** A destination is clearly meant if it is this much nearer than any other. */
const CLEAR_LEAD = 9;

export interface Aim {
  cell: Cell;
  /** Another destination may have been meant. */
  imprecise: boolean;
}

export interface Choices {
  /** Where the selected tile may go. */
  targets: readonly Cell[];
  /** The tiles that a tap would select. */
  tiles: readonly Cell[];
  /** Where a cell's top is drawn. */
  pointOf(cell: Cell): Point;
}

/** `under` is the cell that lies under the point. */
export function aimOf(point: Point, under: Cell, { targets, tiles, pointOf }: Choices): Aim {
  const away = (cell: Cell): number => distance(point, pointOf(cell));
  const nearest = best([...targets, ...tiles], away) ?? under;
  // A tap in the middle of another cell asks why the tile cannot go there, and must get its answer.
  const slipped = away(under) > SLIP + 1 && away(nearest) - away(under) < 2 * SLIP;
  const cell = slipped ? nearest : under;
  const isRival = (other: Cell): boolean =>
    !sameCell(other, cell) && away(other) - away(cell) < CLEAR_LEAD;
  const isTarget = targets.some((target) => sameCell(target, cell));
  return { cell, imprecise: isTarget && targets.some(isRival) };
}
