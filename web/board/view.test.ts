import { beforeEach, expect, test } from "vitest";
import { centerOf, SIXTH } from "./geometry.ts";
import { View } from "./view.ts";

const FAR = { q: 8, r: 0 };
const HERE = { x: 200, y: 200 };
let view: View;

beforeEach(() => {
  view = new View();
  view.viewport = { width: 400, height: 400 };
  view.aim();
  view.jump();
});

test("it glides to a new fit, and then rests", () => {
  view.cells = [FAR];
  view.aim();
  view.advance(0);
  view.advance(150);
  expect(view.camera.x).toBeGreaterThan(0);
  expect(view.camera.x).toBeLessThan(centerOf(FAR).x);
  view.advance(1000);
  expect(view.camera.x).toBeCloseTo(centerOf(FAR).x);
  view.aim();
  expect(view.unsettled).toBe(false);
});

test("after a pan it no longer refits, but keeps a move in view", () => {
  view.drag(HERE, { x: 220, y: 200 }, 1, 0);
  view.cells = [FAR];
  view.aim();
  expect(view.unsettled).toBe(false);
  view.aim(FAR);
  expect(view.unsettled).toBe(true);
});

test("a twist snaps to a sixth, even if the last finger slides on", () => {
  view.drag(HERE, HERE, 1, 0.7 * SIXTH);
  view.snap();
  view.drag(HERE, { x: 205, y: 200 }, 1, 0);
  view.jump();
  expect(view.camera.angle).toBeCloseTo(SIXTH);
});
