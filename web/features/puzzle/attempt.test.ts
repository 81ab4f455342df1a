import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { EngineError } from "../../core/engine/index.ts";
import { engine } from "../../core/engine/shared.ts";
import { gameData } from "../../core/game/lines.ts";
import { Computer, initSync as initEngine } from "../../generated/engine.js";
import { loadFromDisk } from "../../tests/from-disk.ts";
import { PuzzleAttempt } from "./attempt.ts";
import { allPuzzles, openPuzzle } from "./catalogue.ts";

await loadFromDisk();
initEngine({ module: readFileSync("web/generated/engine_bg.wasm") });
const computer = new Computer();
vi.setConfig({ testTimeout: 60_000 });

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(engine, "solve").mockImplementation(async (game, moves) => computer.solve(game, moves));
  vi.spyOn(engine, "checkPuzzleMove").mockImplementation(async (game, move, moves) =>
    computer.checkPuzzleMove(game, move, moves),
  );
});
afterEach(() => vi.restoreAllMocks());

function begin(length) {
  const puzzle = allPuzzles().find(({ moves }) => moves === length);
  return new PuzzleAttempt(openPuzzle(puzzle), length);
}

function moveThatIs(wanted, { session, left }) {
  const game = gameData(session);
  if (wanted === "right") return computer.solve(game, left.value).first;
  const fails = (move) => computer.checkPuzzleMove(game, move, left.value).result === "wrong";
  return session.view.value.moves.find(fails);
}

async function play(attempt, move) {
  expect(attempt.picker.attempt(move)).toBe(true);
  await vi.runAllTimersAsync();
}

test("every puzzle opens, and the engine sees the same table", () => {
  for (const puzzle of allPuzzles()) {
    const session = openPuzzle(puzzle);
    expect(computer.solve(gameData(session), 1) !== undefined, puzzle.id).toBe(
      puzzle.goal === "win" && puzzle.moves === 1,
    );
    session.dispose();
  }
});

test("a win in one needs no engine, even for a hint", async () => {
  const attempt = begin(1);
  await play(attempt, moveThatIs("wrong", attempt));
  expect([attempt.phase.value, attempt.session.view.value.ply]).toEqual(["wrong", 0]);
  for (const shows of ["tile", "move"]) {
    attempt.hint();
    await vi.runAllTimersAsync();
    expect(attempt.hinted.value.shows).toBe(shows);
  }
  await play(attempt, attempt.hinted.value.move);
  expect([attempt.phase.value, attempt.help.value]).toEqual(["solved", "hint"]);
  expect(engine.solve).not.toHaveBeenCalled();
  expect(engine.checkPuzzleMove).not.toHaveBeenCalled();
});

test("a wrong move is refuted and taken back, and a right one is accepted", async () => {
  const attempt = begin(2);
  const { session } = attempt;
  attempt.picker.attempt(moveThatIs("wrong", attempt));
  await vi.advanceTimersToNextTimerAsync();
  expect([attempt.phase.value, session.view.value.ply]).toEqual(["refuting", 2]);
  await vi.runAllTimersAsync();
  expect([attempt.phase.value, session.order().length]).toEqual(["wrong", 0]);
  await play(attempt, moveThatIs("right", attempt));
  expect([attempt.phase.value, attempt.left.value]).toEqual(["right", 1]);
  await play(attempt, moveThatIs("right", attempt));
  expect(attempt.phase.value).toBe("solved");
  attempt.retry();
  expect([attempt.mistakes.value, attempt.left.value, session.order().length]).toEqual([1, 2, 0]);
});

test("the solution is played to the end, against the longest defence", async () => {
  const attempt = begin(3);
  attempt.showSolution();
  await vi.runAllTimersAsync();
  const { ending, ply } = attempt.session.view.value;
  expect([attempt.phase.value, ending.winner, ply]).toEqual(["shown", attempt.solver, 5]);
});

test("a reply that comes after a retry is not played", async () => {
  const attempt = begin(2);
  attempt.picker.attempt(moveThatIs("right", attempt));
  attempt.retry();
  await vi.runAllTimersAsync();
  expect([attempt.phase.value, attempt.session.order().length]).toEqual(["start", 0]);
});

test("without the engine a move is taken back, and is no mistake", async () => {
  const attempt = begin(2);
  engine.checkPuzzleMove.mockRejectedValueOnce(new EngineError("unavailable", "offline"));
  const move = moveThatIs("right", attempt);
  await play(attempt, move);
  expect([attempt.phase.value, attempt.mistakes.value]).toEqual(["unavailable", 0]);
  await play(attempt, move);
  expect(attempt.phase.value).toBe("right");
});
