import { expect, test } from "vitest";
import { aimOf } from "./aim.ts";
import { CELL_WIDTH, cellOf, centerOf, ORIGIN, withRing } from "./geometry.ts";

const EAST = { q: 1, r: 0 };

/** A tap at CSS pixels from the origin's middle, among cells of a width. */
function tap(x, y, width, targets, tiles = []) {
  const size = width / CELL_WIDTH;
  const pointOf = (cell) => ({ x: centerOf(cell).x * size, y: centerOf(cell).y * size });
  return aimOf({ x, y }, cellOf({ x: x / size, y: y / size }), { targets, tiles, pointOf });
}

test("6 px off is never a silent wrong move, and is not doubted among cells of 22 px", () => {
  for (let width = 8; width <= 60; width += 2) {
    for (let turn = 0; turn < 2 * Math.PI; turn += 0.1) {
      const aim = tap(6 * Math.cos(turn), 6 * Math.sin(turn), width, withRing([ORIGIN]));
      if (width >= 22) expect(aim.imprecise).toBe(false);
      if (!aim.imprecise) expect(aim.cell).toEqual(ORIGIN);
    }
  }
});

test("a tap between two destinations is in doubt, however large they are", () => {
  expect(tap(29, 0, 60, [ORIGIN, EAST])).toEqual({ cell: ORIGIN, imprecise: true });
});

test("a near miss of a lone destination or tile picks it", () => {
  expect(tap(19, 0, 30, [ORIGIN])).toEqual({ cell: ORIGIN, imprecise: false });
  expect(tap(19, 0, 30, [], [ORIGIN]).cell).toEqual(ORIGIN);
});

test("a tap well inside a cell that is no destination stays there, to be refused", () => {
  expect(tap(24, 0, 30, [ORIGIN]).cell).toEqual(EAST);
  expect(tap(14, 0, 20, [ORIGIN]).cell).toEqual(EAST);
});
