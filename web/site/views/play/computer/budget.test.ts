import { expect, test } from "vitest";
import { Clock } from "../../../state/match/clock.ts";
import { RESERVE_MS, timeForMove } from "./budget.ts";

test.each([0, 30_000])("with %i ms added, no number of moves uses the reserve", (increment) => {
  const times = { initial: 6000, increment, white: 6000, black: 6000, paused: false };
  const clock = new Clock(times, "black", Date.now(), "black");
  expect(timeForMove(clock, "black")).toBeGreaterThan(100);
  for (let move = 0; move < 1000; move++) clock.charge("black", timeForMove(clock, "black"));
  expect(clock.left("black")).toBeGreaterThanOrEqual(RESERVE_MS);
});
