import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { drawLevel, ratingOf, strengthFor } from "../../../features/opponent/strength.ts";
import { seeded } from "../../../tests/seeded.ts";
import { finished, gameResults, mistakes, puzzleTries } from "../storage/progress.ts";
import { dailyStreak, recordDaily } from "./daily.ts";
import { gameRatings, levelAfter } from "./games.ts";
import { dueMistakes, reschedule } from "./mistakes.ts";
import { nextStep } from "./next-step.ts";
import { afterResult, FIRST_RATING } from "./rating.ts";
import { daysUntil } from "./schedule.ts";

const DAY_MS = 86_400_000;
let stored: Record<string, string> = {};
beforeEach(() => {
  stored = Object.create({
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
  });
  vi.stubGlobal("localStorage", stored);
  vi.useFakeTimers();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function later(act, ms = 1000) {
  vi.advanceTimersByTime(ms);
  act();
  return nextStep();
}

const game =
  (level, score, rated = true) =>
  () =>
    gameResults.put(String(Date.now()), {
      id: "a",
      player: "white",
      level,
      matched: false,
      score,
      rated,
    });
const move = { piece: "wQ", to: { q: 0, r: 0 } };
const mistake = () =>
  mistakes.put("m", {
    rules: {},
    position: "",
    played: move,
    answer: move,
    streak: 0,
    due: Date.now(),
  });

test("a win leads on, and a loss leads through a review, a mistake, a lesson and a puzzle", () => {
  expect(nextStep()).toEqual({ kind: "tutorial" });
  expect(later(() => finished.put("tutorial", {}))).toEqual({ kind: "play", level: 1 });
  expect(later(game(1, 1))).toEqual({ kind: "play", level: 2 });
  expect([levelAfter(1), levelAfter(4)]).toEqual([2, 4]);
  expect(later(game(2, 0)).kind).toBe("review");
  finished.put("review", {});
  expect(later(mistake)).toEqual({ kind: "mistakes", count: 1 });
  expect(later(() => reschedule("m", true))).toEqual({ kind: "lesson", chapter: "pins" });
  expect(later(() => finished.put("pins", {}))).toEqual({ kind: "puzzle" });
  expect(later(() => puzzleTries.put("p", { rating: 500, score: 0 }))).toEqual({
    kind: "play",
    level: 2,
  });
  expect(later(game(8, 1))).toEqual({ kind: "play", level: undefined });
});

test("only a review of the last game counts, and a deleted game needs none", () => {
  later(game(1, 0));
  expect(later(() => finished.put("review.older", {})).kind).toBe("review");
  expect(nextStep({ deleted: true }).kind).toBe("lesson");
  expect(later(() => finished.put("review.a", {})).kind).toBe("lesson");
});

test("a mistake returns at growing intervals, and a failure starts them again", () => {
  mistake();
  const days = [true, true, false, true, true, true, true, true].map((solved) => {
    expect(dueMistakes()).toEqual(["m"]);
    reschedule("m", solved);
    expect(dueMistakes()).toEqual([]);
    const wait = daysUntil(mistakes.get("m"));
    vi.advanceTimersByTime((wait ?? 999) * DAY_MS);
    return wait;
  });
  expect(days).toEqual([2, 5, 1, 2, 5, 14, 45, undefined]);
  expect(dueMistakes()).toEqual([]);
});

test("the daily streak lasts through today, and ends with a missed day", () => {
  for (const _ of [1, 2]) later(recordDaily, DAY_MS);
  expect(dailyStreak()).toEqual({ days: 2, solvedToday: true });
  vi.advanceTimersByTime(DAY_MS);
  expect(dailyStreak()).toEqual({ days: 2, solvedToday: false });
  later(recordDaily, DAY_MS);
  expect(dailyStreak()).toEqual({ days: 1, solvedToday: true });
});

test("only sound, rated games count", () => {
  later(game(3, 1, false));
  stored["hive.progress.game.1"] = '{"version":1,"time":1,"level":"x","score":1,"rated":true}';
  stored["hive.progress.game.2"] = '{"version":2,"time":1,"level":1,"score":1,"rated":true}';
  expect(gameRatings()).toEqual([FIRST_RATING]);
  later(game(3, 1));
  expect(gameRatings()[1].rating).toBeGreaterThan(FIRST_RATING.rating + 300);
});

test("a strength between two levels plays each in proportion", () => {
  expect([0, 0.69, 0.71].map((chance) => drawLevel(2.3, chance))).toEqual([2, 2, 3]);
  expect(drawLevel(8, 0.999)).toBe(8);
  expect([0, ratingOf(4.3), 9999].map(strengthFor)).toEqual([1, 4.3, 8]);
});

test.each([2, 4.5, 7])("a player who scores as level %d comes to win half", (level) => {
  const random = seeded(level * 10);
  let [rating, wins] = [FIRST_RATING, 0];
  for (let played = 0; played < 420; played++) {
    const opponent = ratingOf(strengthFor(rating.rating));
    const score = Number(random() < 1 / (1 + 10 ** ((opponent - ratingOf(level)) / 400)));
    rating = afterResult(rating, opponent, score);
    if (played >= 20) wins += score;
  }
  expect(Math.abs(wins / 400 - 0.5)).toBeLessThan(0.06);
  expect(Math.abs(strengthFor(rating.rating) - level)).toBeLessThan(0.6);
});
