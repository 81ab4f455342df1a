import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { allPuzzles } from "../../../features/puzzle/catalogue.ts";
import { loadFromDisk } from "../../../tests/from-disk.ts";
import { nextStep } from "../../state/progress/next-step.ts";
import { puzzleRatings } from "../../state/progress/puzzles.ts";
import { finished, gameResults, puzzleTries } from "../../state/storage/progress.ts";
import { Progress } from "./progress.ts";
import {
  changeFilter,
  DIFFICULTIES,
  EXPANSIONS,
  filter,
  fitting,
  nextPuzzle,
  readFilter,
  TOPICS,
} from "./selection.ts";

await loadFromDisk();

let stored: Record<string, string> = {};
beforeEach(() => {
  stored = Object.create({
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
  });
  vi.stubGlobal("localStorage", stored);
});
afterEach(() => vi.unstubAllGlobals());

function resultsOf(progress) {
  progress.reload();
  return Object.fromEntries(progress.results.value);
}

test("version 1 keeps opening, and what is damaged is passed over", () => {
  Object.assign(stored, {
    "hive.puzzles.result.2c68415c": '{"version":1,"result":"solved"}',
    "hive.puzzles.result.8939e2e0": '{"version":1,"result":"helped"}',
    "hive.puzzles.result.73ca9bcf": '{"version":1,"result":"seen"}',
    "hive.puzzles.result.a": '{"version":1,"resu',
    "hive.puzzles.result.b": '{"version":1,"result":7}',
  });
  const results = { "2c68415c": "solved", "8939e2e0": "helped", "73ca9bcf": "seen" };
  expect(resultsOf(new Progress())).toEqual(results);
  const chosen = { difficulty: "3", expansions: "with" };
  expect(readFilter({ version: 1, ...chosen })).toEqual({ ...chosen, topic: "any" });
  expect(readFilter({ difficulty: 9 })).toEqual({
    topic: "any",
    difficulty: "any",
    expansions: "any",
  });
});

test("two tabs add to each other's results, and never worsen one", () => {
  const [one, other] = [new Progress(), new Progress()];
  one.record("a", "solved");
  other.record("b", "seen");
  other.record("a", "seen");
  one.record("b", "helped");
  expect(resultsOf(new Progress())).toEqual({ a: "solved", b: "helped" });
});

test("a newer version's result is not overwritten", () => {
  const newer = '{"version":2,"stars":3}';
  stored["hive.puzzles.result.a"] = newer;
  new Progress().record("a", "solved");
  expect(stored["hive.puzzles.result.a"]).toBe(newer);
});

test("a newer version's filter is not overwritten", () => {
  const newer = '{"version":2,"themes":["pin"]}';
  stored["hive.puzzles.filter"] = newer;
  changeFilter({ difficulty: "2" });
  expect(stored["hive.puzzles.filter"]).toBe(newer);
});

test("where storage is blocked, results last as long as the page", () => {
  vi.stubGlobal("localStorage", undefined);
  const progress = new Progress();
  progress.record("a", "solved");
  expect([resultsOf(progress), progress.unsaved.value]).toEqual([{ a: "solved" }, true]);
});

test("every filter leaves puzzles to choose from", () => {
  for (const difficulty of DIFFICULTIES) {
    for (const expansions of EXPANSIONS) {
      expect(fitting({ topic: "any", difficulty, expansions }).length).toBeGreaterThan(1);
    }
  }
});

test("every theme has puzzles, and a choice that would leave none clears the others", () => {
  for (const topic of TOPICS) expect(fitting({ ...readFilter(), topic }).length).toBeGreaterThan(9);
  changeFilter({ expansions: "without" });
  changeFilter({ topic: "throw" });
  expect(filter.value).toEqual({ topic: "throw", difficulty: "any", expansions: "any" });
});

test("the next puzzle is an untried one, then an unsolved one, then any", () => {
  const any = readFilter(undefined);
  const results = new Map(allPuzzles().map(({ id }) => [id, "solved"]));
  expect(nextPuzzle(any, results, allPuzzles()[9])).not.toBe(allPuzzles()[9]);
  results.set(allPuzzles()[20].id, "seen");
  expect(nextPuzzle(any, results, allPuzzles()[9])).toBe(allPuzzles()[20]);
  results.delete(allPuzzles()[3].id);
  expect(nextPuzzle(any, results, allPuzzles()[9])).toBe(allPuzzles()[3]);
});

test("puzzles follow the rating, and one that is passed over does not come straight back", () => {
  const [any, results] = [readFilter(undefined), new Map()];
  const first = nextPuzzle(any, results);
  const second = nextPuzzle(any, results, first);
  expect([first, second]).not.toContain(nextPuzzle(any, results, second));
  for (const id of "abcdef") puzzleTries.put(id, { rating: 1500, score: 1 });
  const { rating } = puzzleRatings().at(-1);
  expect(rating).toBeGreaterThan(first.rating + 500);
  expect(Math.abs(nextPuzzle(any, results).rating - rating)).toBeLessThan(30);
});

test("a lost first try shows, until the puzzle is solved", () => {
  const progress = new Progress();
  puzzleTries.put("a", { rating: 500, score: 0 });
  expect(resultsOf(progress)).toEqual({ a: "failed" });
  progress.record("a", "helped");
  expect(resultsOf(progress)).toEqual({ a: "helped" });
});

test("a puzzle that is solved with a hint moves the next step on", () => {
  const lost = { id: "a", player: "white", level: 1, matched: false, score: 0, rated: true };
  gameResults.put("1", lost);
  for (const name of ["review", "pins"]) finished.put(name, {});
  expect(nextStep().kind).toBe("puzzle");
  new Progress().record("a", "helped");
  expect(nextStep().kind).toBe("play");
});

test("puzzles bring an expansion bug only once the player has met it", () => {
  const gamesOffered = () => {
    const results = new Map();
    const games = Array.from({ length: 30 }, () => {
      const { id, game } = nextPuzzle(readFilter(), results);
      results.set(id, "seen");
      return game;
    });
    return [...new Set(games)].sort();
  };
  expect(gamesOffered()).toEqual(["Base"]);
  for (const bug of ["mosquito", "pillbug"]) finished.put(bug, {});
  expect(gamesOffered().join()).not.toContain("L");
  finished.put("ladybug", {});
  expect(gamesOffered()).toContain("Base+MLP");
});
