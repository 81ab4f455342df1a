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

test.each([30_000, 300_000])(
  "setting the system clock back by %i ms neither gives time nor stops it",
  (back) => {
    const clock = new Clock({ ...blitz, white: 300_000 }, "white");
    vi.advanceTimersByTime(200_000);
    wait(-back);
    vi.advanceTimersByTime(40_000);
    expect(clock.left("white")).toBe(60_000);
    vi.advanceTimersByTime(1000);
    expect(clock.left("white")).toBe(59_000);
    // A sleep still counts.
    wait(9000);
    expect(clock.left("white")).toBe(50_000);
  },
);

test("a game that was saved before the system clock was set back runs on", () => {
  const clock = new Clock(blitz, "white", Date.now() + 3_600_000);
  wait(1000);
  expect(clock.left("white")).toBe(59_000);
});

test("the computer's face runs while it thinks, as far as it may be charged", () => {
  const clock = new Clock(blitz, "black", Date.now(), "black");
  wait(5000);
  clock.startThinking(2000);
  wait(1500);
  expect([clock.counts("black"), clock.shown("black")]).toEqual([true, 58_500]);
  wait(90_000);
  expect([clock.counts("black"), clock.shown("black")]).toEqual([false, 58_000]);
  clock.charge("black", 2000);
  expect([clock.counts("black"), clock.shown("black")]).toEqual([false, 58_000]);
});
