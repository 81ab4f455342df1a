import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Clock, formatTime } from "./clock.ts";

const blitz = { initial: 60_000, increment: 2000, white: 60_000, black: 60_000, paused: false };
const wait = (ms) => vi.setSystemTime(Date.now() + ms);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the first move is free, and later ones earn the increment", () => {
  const clock = new Clock(blitz);
  wait(9000);
  clock.handTo("black", "white");
  wait(5000);
  clock.handTo("white", "black");
  expect([clock.left("white"), clock.left("black")]).toEqual([60_000, 57_000]);
});

test("a pause stops the time, and a clock that is set back gives none", () => {
  const clock = new Clock(blitz, "white");
  wait(1000);
  clock.setPaused(true);
  wait(30_000);
  clock.setPaused(false);
  wait(-20_000);
  expect(clock.left("white")).toBe(59_000);
});

test("a reload keeps counting, and a long absence pauses", () => {
  expect(new Clock(blitz, "white", Date.now() - 3000).left("white")).toBe(57_000);
  const nextDay = new Clock(blitz, "white", Date.now() - 86_400_000);
  expect([nextDay.paused, nextDay.left("white")]).toEqual([true, 60_000]);
});

test("shows zero only when no time is left", () => {
  expect([0, 1, 59_001, 3_600_000].map(formatTime)).toEqual(["0:00", "0:01", "1:00", "1:00:00"]);
});
