import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { moveSystems } from "../core/game/notations.ts";
import { loadLanguage } from "../core/i18n/text.ts";
import { initSync } from "../generated/game.js";
import { BEFORE_A_THROW, BLACK_WINS, FORCES_A_PASS, GATE } from "../tests/games.ts";
import { openGame } from "./game.ts";

beforeAll(async () => {
  await loadLanguage("ko");
  initSync({ module: readFileSync("web/generated/game_bg.wasm") });
});

const after = (moves, options = {}) => openGame({ moves: moves.join(";"), ...options });

test("a game is played to its end, and taken back to its start", () => {
  const game = openGame({});
  for (const move of BLACK_WINS) expect(game.play(move).ok).toBe(true);
  expect(game.state.ending).toEqual({ winner: "black", how: "surround" });
  expect(game.legalMoves()).toEqual([]);
  expect(game.play("wA2 -wS2").refusal.rule).toBe("gameOver");
  expect(openGame({ moves: game.write() }).state).toEqual(game.state);
  for (const _ of BLACK_WINS) expect(game.undo()).toBe(true);
  expect([game.undo(), game.state.ply, game.history()]).toEqual([false, 0, []]);
});

test("a forced pass is made, and undone with its cause", () => {
  const game = after(FORCES_A_PASS);
  expect([game.state.turn, game.history().at(-1)]).toEqual(["black", "pass"]);
  game.undo();
  expect(game.state.ply).toBe(FORCES_A_PASS.length - 1);
});

test("in every notation, each listed move plays as text, and the record reads back", () => {
  for (const { id } of moveSystems()) {
    const game = after(BEFORE_A_THROW, { notation: id });
    for (const move of game.legalMoves().filter((_, index) => index % 7 === 0)) {
      expect(game.play(move.text), `${id} ${move.text}`).toMatchObject({ ok: true, move });
      game.undo();
    }
    const reopened = openGame({ moves: game.write(id), notation: id });
    expect(reopened.history(), id).toEqual(game.history());
  }
});

test("a refusal names its rule, in the chosen language", () => {
  const game = after([...GATE, "bA2 bA1-"], { lang: "ko-KR" });
  expect(game.play("wA2 wS1/").refusal).toMatchObject({
    rule: "gate",
    piece: "wA2",
    message: expect.stringMatching(/[가-힣]/),
  });
});

test.each([
  [undefined],
  [null],
  [7],
  [""],
  ["nonsense"],
  [{ piece: "wQ" }],
  [{ piece: ["wQ"], to: { q: 0, r: 0 } }],
  [{ piece: "wX", to: { q: 0, r: 0 } }],
  [{ piece: "wQ", to: { q: 0.5, r: 0 } }],
  [{ piece: "wQ", to: { q: 2 ** 31 - 1, r: -(2 ** 31) } }],
  [{ piece: "wQ", to: { q: 65535, r: 0 } }],
])("the move %j is refused, and changes nothing", (move) => {
  const game = after(["wS1", "bS1 wS1-"]);
  expect(game.play(move).ok).toBe(false);
  expect(game.state.ply).toBe(2);
});

test.each([
  [{ moves: "wS1;wS2 wS1-" }, /^moves: .*2/],
  [{ position: "wQ@0,0 bQ@5,5" }, /^position: /],
  [{ rules: "chess" }, /^rules: .*chess/],
  [{ notation: "morse" }, /^notation: .*morse/],
  [{ move: "wS1" }, /^options: .*move/],
  [{ moves: ["wS1"] }, /^moves: .*string/],
  ["wS1", /must be an object/],
])("the options %j are refused by name", (options, message) => {
  expect(() => openGame(options)).toThrow(message);
});

test("the rules follow the bugs that appear, unless they are given", () => {
  const bugs = (options) =>
    new Set(
      openGame(options)
        .legalMoves()
        .map(({ piece }) => piece[1]),
    );
  expect(bugs({}).size).toBe(5);
  expect(bugs({ position: "wP@0,0 turn:b" }).has("P")).toBe(true);
  expect(bugs({ position: "wP@0,0 turn:b", moves: "bS1 wP-" }).has("Q")).toBe(true);
  expect(bugs({ rules: "Base+ML", moves: "wS1" }).size).toBe(7);
  expect(bugs({ rules: "ultimate tournament" }).has("Q")).toBe(false);
  expect(bugs({ rules: "ultimate tournament", moves: "wS1" }).size).toBe(7);
  expect(bugs({ moves: "Base+MLP;InProgress;Black[1];wS1" }).size).toBe(8);
  expect(bugs({ rules: "tournament", moves: "Base+M;InProgress;Black[1];wS1" }).size).toBe(5);
});

test("a disposed game says so", () => {
  const game = openGame({});
  game.dispose();
  game.dispose();
  expect(() => game.state).toThrow("disposed");
});

test("a move past the ply limit is refused, and the record still reads back", () => {
  const shuffle = "wQ \\wS1;bQ bS1\\;wQ -wS1;bQ bS1-;".repeat(4999);
  const game = openGame({ moves: `Base;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;${shuffle}` });
  expect(game.play("wQ \\wS1").refusal.rule).toBe("tooLong");
  game.undo();
  expect(game.play("bQ bS1-").ok).toBe(true);
  expect(game.play("wQ \\wS1").ok).toBe(false);
  expect(openGame({ moves: game.write(), notation: "standard" }).state.ply).toBe(20_000);
}, 60_000);
