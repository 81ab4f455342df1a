// The client against the real engine, with a message channel in place of a worker.
import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { puzzles } from "../../features/puzzle/puzzles.json";
import type { Analysis, GameData } from "../../generated/engine.js";
import { EngineClient } from "./client.ts";
import type { Connect } from "./protocol.ts";
import { TaskQueue } from "./queue.ts";
import { serve } from "./server.ts";

const wasm = readFileSync(new URL("../../generated/engine_bg.wasm", import.meta.url));
const wronglyTyped = `data:text/plain;base64,${wasm.toString("base64")}`;

const connect: Connect = (receive) => {
  const { port1: page, port2: worker } = new MessageChannel();
  const handle = serve((message) => worker.postMessage(message));
  worker.onmessage = (event) => handle(event.data);
  page.onmessage = (event) => receive(event.data);
  return { send: (message) => page.postMessage(message), terminate: () => page.close() };
};
const engine = new EngineClient(new TaskQueue(connect, wronglyTyped));
afterAll(() => engine.close());

function gameOf(type: string, start?: string): GameData {
  const [mosquito, ladybug, pillbug] = [type.includes("M"), type.includes("L"), type.includes("P")];
  const expansions = { mosquito, ladybug, pillbug };
  return {
    rules: { expansions, opening: "tournament", repetition: "agreement" },
    start,
    moves: [],
  };
}

function puzzleIn(moves: number): GameData {
  const puzzle = puzzles.find((candidate) => candidate.moves === moves);
  if (!puzzle) throw new Error(`no puzzle in ${moves}`);
  return gameOf(puzzle.game, puzzle.position);
}

test("a stronger level beats a weaker in a whole game, and then there is no move", async () => {
  const game = gameOf("Base+MLP");
  let last: Analysis;
  do {
    const level = game.moves.length % 2 === 0 ? 1 : 6;
    game.moves = [...game.moves, await engine.play(game, { level, seed: 1 })];
    last = await engine.analyse(game, { depth: 1 });
  } while (last.lines.length > 0);
  await expect(engine.play(game, { level: 1 })).rejects.toMatchObject({ kind: "refused" });
  const before = await engine.hint({ ...game, moves: game.moves.slice(0, -1) });
  expect(before.evaluation).toMatchObject({ white: 0, forced: { winner: "black" } });
});

test("analysis streams three lines at each depth", async () => {
  const updates: Analysis[] = [];
  const last = await engine.analyse(gameOf("Base"), { depth: 3, onUpdate: (a) => updates.push(a) });
  expect(updates.map(({ depth, lines }) => [depth, lines.length])).toEqual([
    [1, 3],
    [2, 3],
    [3, 3],
  ]);
  expect(last.lines[0]?.moves[0]).toEqual({
    piece: expect.stringMatching(/^w/),
    to: { q: 0, r: 0 },
  });
});

test("an aborted analysis stops, and the engine goes on", async () => {
  const controller = new AbortController();
  const options = {
    timeMs: 3_600_000,
    signal: controller.signal,
    onUpdate: () => controller.abort(),
  };
  await expect(engine.analyse(gameOf("Base"), options)).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(await engine.play(gameOf("Base"), { level: 2 })).not.toBeNull();
});

test("a puzzle is solved against the longest defence", async () => {
  const game = puzzleIn(3);
  for (const moves of [3, 2, 1]) {
    const solution = await engine.solve(game, 4);
    expect(solution?.moves).toBe(moves);
    const move = solution?.first ?? null;
    const answer = await engine.checkPuzzleMove(game, move, moves);
    expect(answer).toMatchObject(
      moves > 1 ? { result: "correct", winsIn: moves - 1 } : { result: "solved" },
    );
    if (answer.result === "correct") game.moves = [...game.moves, move, answer.reply];
  }
});

test("a move that does not win in time is wrong, and the coach says what it missed", async () => {
  const game = puzzleIn(1);
  const { lines } = await engine.analyse(game, { lines: 200, depth: 2 });
  const idle = lines.at(-1)?.moves[0] ?? null;
  expect(await engine.checkPuzzleMove(game, idle, 1)).toMatchObject({ result: "wrong" });
  const judgement = await engine.judge(game, idle, { nodes: 2000 });
  expect(judgement.best.evaluation.forced?.moves).toBe(1);
  expect(["missedWin", "blunder"]).toContain(judgement.verdict);
  expect(await engine.solve(puzzleIn(2), 1)).toBeUndefined();
});

test("bad input is refused with its cause", async () => {
  const game = gameOf("Base");
  const to = { q: 0, r: 0 };
  const requests: [Promise<unknown>, RegExp][] = [
    [engine.play(game, { level: 9 }), /level/],
    [engine.hint({ ...game, moves: [{ piece: "wZ", to }] }), /wZ/],
    [engine.hint({ ...game, moves: [{ piece: "wA1", to }, null] }), /move 2/],
    [engine.hint({ ...game, start: "nonsense" }), /start/],
    [engine.hint({} as GameData), /rules/],
    [engine.solve(game, 257), /1 to 4/],
  ];
  const refused = (message: RegExp) => ({
    kind: "refused",
    message: expect.stringMatching(message),
  });
  await Promise.all(
    requests.map(([request, cause]) => expect(request).rejects.toMatchObject(refused(cause))),
  );
});

test("an engine that cannot be loaded is unavailable", async () => {
  const broken = new EngineClient(new TaskQueue(connect, "not an address"));
  await expect(broken.hint(gameOf("Base"))).rejects.toMatchObject({ kind: "unavailable" });
});
