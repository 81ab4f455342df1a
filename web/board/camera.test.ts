import { describe, expect, test } from "vitest";
import { fitCamera, framedCells, pick, reveal, toScreen, toTable, transform } from "./camera.ts";
import { CELL_WIDTH, centerOf, distance, liftOf, ORIGIN, SIXTH, withRing } from "./geometry.ts";
import type { Tile } from "./scene.ts";

const VIEWPORT = { width: 360, height: 600, insets: { top: 100, left: 20 } };
const LINE = withRing(Array.from({ length: 28 }, (_, i) => ({ q: 1000 + i, r: -1000 })));
const STACK = Array.from({ length: 7 }, (_, level): Tile => {
  return { piece: `${level}`, color: "white", bug: "beetle", cell: ORIGIN, level };
});

describe.each([0, -0.5, 1, 2.5])("turned %d sixths", (sixths) => {
  const angle = sixths * SIXTH;

  test("a long hive far from the origin fits inside the insets, and each cell is picked", () => {
    const camera = fitCamera(LINE, VIEWPORT, angle);
    for (const cell of LINE) {
      const point = toScreen(camera, VIEWPORT, centerOf(cell));
      expect(Math.abs(point.x - 190) + camera.size).toBeLessThan(170);
      expect(Math.abs(point.y - 350) + camera.size).toBeLessThan(250);
      expect(pick(camera, VIEWPORT, [], point)).toEqual(cell);
    }
  });

  test("the tallest stack is picked where it is drawn, and hides no neighbour's middle", () => {
    const cells = withRing([ORIGIN]);
    const camera = fitCamera(cells, VIEWPORT, angle);
    const { x, y } = toScreen(camera, VIEWPORT, centerOf(ORIGIN));
    const upperEdge = { x, y: y - (liftOf(6) + 0.7) * camera.size };
    expect(pick(camera, VIEWPORT, STACK, upperEdge)).toEqual(ORIGIN);
    for (const cell of cells) {
      const point = toScreen(camera, VIEWPORT, centerOf(cell));
      expect(pick(camera, VIEWPORT, STACK, point)).toEqual(cell);
    }
  });

  test("a pinch keeps the table under the fingers", () => {
    const camera = fitCamera(LINE, VIEWPORT, angle);
    const from = { x: 30, y: 40 };
    const to = { x: 200, y: 90 };
    const after = transform(camera, VIEWPORT, from, to, 2, 0.4);
    const slip = distance(toTable(camera, VIEWPORT, from), toTable(after, VIEWPORT, to));
    expect(slip).toBeCloseTo(0);
  });
});

test("a small hive is not blown up", () => {
  const camera = fitCamera(framedCells({ tiles: [] }), { width: 2000, height: 2000 }, 0, 90);
  expect(camera.size * CELL_WIDTH).toBeCloseTo(90);
});

test("a selection does not change what is fitted", () => {
  const selected = { tiles: STACK, selected: "6", targets: [{ cell: { q: 5, r: 5 } }] };
  expect(framedCells(selected)).toEqual(framedCells({ tiles: STACK }));
});

test("revealing pans only for a cell that is out of view", () => {
  const camera = { x: 0, y: 0, size: 40, angle: 0 };
  const far = { q: 9, r: 0 };
  expect(reveal(camera, VIEWPORT, ORIGIN)).toBe(camera);
  expect(toScreen(reveal(camera, VIEWPORT, far), VIEWPORT, centerOf(far)).x).toBeCloseTo(316);
});
