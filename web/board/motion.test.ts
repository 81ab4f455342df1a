import { expect, test } from "vitest";
import { centerOf, Stacks } from "./geometry.ts";
import { routeOf } from "./motion.ts";

const FROM = { q: 0, r: 0 };
const OVER = { q: 1, r: 0 };
const TO = { q: 1, r: 1 };
const cells = [FROM, OVER, TO];
const TOWER = new Stacks(
  [0, 1].map((level) => ({ piece: `${level}`, color: "black", bug: "beetle", cell: OVER, level })),
);

test.each(["slide", "crawl", "jump", "throw"])("a %s starts and ends on the table", (gait) => {
  const { at } = routeOf({ gait, cells }, TOWER);
  expect(at(0)).toEqual({ ...centerOf(FROM), level: 0, air: 0 });
  expect(at(1)).toEqual({ ...centerOf(TO), level: 0, air: expect.closeTo(0) });
});

test("a slide goes round the corner, on the ground", () => {
  const { at } = routeOf({ gait: "slide", cells }, new Stacks([]));
  expect(at(0.5)).toEqual({ ...centerOf(OVER), level: 0, air: 0 });
});

test.each(["crawl", "throw"])("a %s passes over the stack on its way", (gait) => {
  expect(routeOf({ gait, cells }, TOWER).at(0.5)).toMatchObject({ ...centerOf(OVER), level: 2 });
});

test("a jump arcs", () => {
  const { at } = routeOf({ gait: "jump", cells: [FROM, OVER, { q: 2, r: 0 }] }, TOWER);
  expect(at(0.5).air).toBeGreaterThan(Math.max(at(0.2).air, at(0.8).air, 1));
});
