import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { gameData, playLine } from "../../../core/game/lines.ts";
import { tileOf } from "../../../core/game/lookup.ts";
import { winningMove } from "../../../core/game/siege.ts";
import { openSource } from "../../../core/public/source.ts";
import { attemptOf } from "../../../features/guide/setup.ts";
import { Computer, initSync } from "../../../generated/engine.js";
import { after, filledSides, refusalOf, tapOut } from "../../../tests/lessons.ts";
import { COURSE } from "../../state/progress/course.ts";
import { COURSE_CHAPTERS } from "./course.ts";
import { achieves, moversOf } from "./goals.ts";

vi.setConfig({ testTimeout: 60_000 });
initSync({ module: readFileSync("web/generated/engine_bg.wasm") });
const computer = new Computer();
const BLOCKS = Object.values(COURSE_CHAPTERS).flat();
const view = (session) => session.view.value;
const white = (session) => moversOf(session, "white");
const black = (session) => moversOf(session, "black");
const filled = (session) => ["white", "black"].map((color) => filledSides(session, color));
const movesOf = (session, piece) => view(session).moves.filter((move) => move.piece === piece);

function open(board) {
  const { session } = openSource(board);
  session.goTo(view(session).lineEnd);
  return session;
}

function blackToMove(session) {
  const position = session.handle.position(view(session).node).replace(/;turn:.*|$/, ";turn:b");
  return open({ position });
}

function search(session, limits) {
  const thought = computer.start(gameData(session), { timeMs: 60_000, ...limits });
  while (!thought.finished) thought.step();
  const [best] = thought.analysis().lines;
  thought.free();
  return best;
}

const lead = (session) => search(session, { nodes: 30_000, lines: 1 }).evaluation.points;
const played = (board, move) => after(open(board), move);

/** What a text says of its board. An exercise's claim sees each move that is accepted, and its result. */
const CLAIMS = {
  "pins.joints": (start) => {
    expect([white(start), black(start)]).toEqual([["wQ", "wS1", "wA1"], ["bQ"]]);
  },
  "pins.pin": (start, end) => {
    expect(black(start)).toContain("bA1");
    expect([end.whyImmobile("bA1").rule, white(end).includes("wA1")]).toEqual(["splitsHive", true]);
  },
  "pins.bridge": (start) => expect(start.whyImmobile("wA1").rule).toBe("splitsHive"),
  "pins.game": (start) => expect(black(start)).toContain("bA1"),
  "mobility.reach": (start) => {
    expect(movesOf(start, "wS1")).toHaveLength(2);
    expect(movesOf(start, "wA1").length).toBeGreaterThan(10);
  },
  "mobility.trade": (_, end) => expect(white(end)).toContain("wA1"),
  "mobility.squeeze": (start) => expect(view(blackToMove(start)).moves).toHaveLength(40),
  "mobility.game": (start) => expect(black(start).filter((p) => p[1] === "A")).toHaveLength(2),
  "race.ahead": (start, _, move) => {
    expect(filled(start)).toEqual([4, 4]);
    expect(computer.checkPuzzleMove(gameData(start), move, 2).result).toBe("correct");
  },
  "race.defend": (start) => {
    expect(filled(start)).toEqual([5, 4]);
    expect(winningMove(blackToMove(start))).toBeDefined();
  },
  "race.game": (start) => {
    expect(filled(start)).toEqual([4, 2]);
    expect(white(start)).toEqual(expect.arrayContaining(["wB2", "wA2"]));
  },
  "tempo.swing": (start, end) =>
    expect([filled(start), filled(end)]).toEqual([
      [3, 2],
      [2, 3],
    ]),
  "tempo.both": (_, end) => expect(end.whyImmobile("bQ")).toBeDefined(),
  "tempo.game": (start) => expect(white(start)).toEqual(expect.arrayContaining(["wS1", "wG1"])),
  "covering.ring": (start) => {
    expect([white(start), black(start)]).toEqual([
      ["wQ", "wS1", "wG1", "wB1"],
      ["bQ", "bG1"],
    ]);
  },
  "covering.queen": (_, end) => expect(tileOf(view(end), "wB1").level).toBe(1),
  "covering.drop": (start) => expect(refusalOf(start, "wS1 2,-3")).toBeUndefined(),
  "covering.game": (start) => expect(refusalOf(start, "wB2 1,2")).toBeUndefined(),
  "gates.build": (start, end) => {
    expect(winningMove(blackToMove(start))).toEqual(attemptOf("bA1 1,0"));
    expect([winningMove(end), filled(end)[0]]).toEqual([undefined, 5]);
  },
  "gates.close": (start, end) => {
    expect([white(start).includes("wA1"), black(start).includes("bG1")]).toEqual([false, false]);
    expect(black(end)).toContain("bG1");
  },
  "gates.game": (start) => expect(black(played(start.board, "wS1 -3,1"))).not.toContain("bA1"),
  "queen-placement.front": (start) => {
    expect([start.whyImmobile("wQ").rule, filled(start)[0]]).toEqual(["splitsHive", 2]);
  },
  "queen-placement.cup": (start) => {
    expect([filled(start)[0], white(start)]).toEqual([3, ["wQ", "wS1", "wB1"]]);
    const early = open({ position: "wG@0,0 wQ@-1,1 wA@-1,0 bG@1,0 bQ@2,0 bA@3,-1 wS@0,-1" });
    expect(lead(blackToMove(start))).toBeLessThan(lead(blackToMove(early)));
  },
  "queen-placement.ring": (start) => expect(view(start).queenDue).toBe(true),
  "queen-placement.early": ({ board }, end, move) => {
    expect(move.piece).toBe("wQ");
    expect(lead(end)).toBeGreaterThan(lead(played(board, "wS1 -1,1")));
  },
  "queen-placement.game": (start) =>
    expect([filled(start)[1], white(start).filter((p) => p[1] === "A")]).toEqual([
      3,
      ["wA1", "wA2"],
    ]),
  "defence.run": (start, _, move) => expect([filled(start)[0], move.piece]).toEqual([4, "wQ"]),
  "defence.rescue": (start, end) => {
    expect([filled(start)[0], white(start).includes("wQ")]).toEqual([5, false]);
    expect(view(end).last.path.thrower).toBe("wP");
  },
  "defence.game": (start) => {
    expect(filled(start)).toEqual([4, 4]);
    expect(movesOf(start, "wQ").map(({ thrower }) => thrower)).toContain("wP");
  },
  "expansions.copy": (start, end) => {
    expect([white(start).includes("wA1"), view(end).last.path.copied]).toEqual([false, "ant"]);
  },
  "expansions.over": (_, __, move) => expect(move.piece).toBe("wL"),
  "expansions.game": (start) => expect(movesOf(start, "wM").length).toBeGreaterThan(10),
  "openings.first": ({ board }) => {
    expect(lead(played(board, "wG1 0,0"))).toBeGreaterThan(lead(played(board, "wA1 0,0")));
  },
  "openings.line": (start) => {
    expect([white(start), black(start)]).toEqual([
      ["wQ", "wA1"],
      ["bQ", "bA1"],
    ]);
    expect(Math.abs(lead(start) - 48)).toBeLessThan(172);
  },
  "openings.punish": (start, _, move) => {
    expect([black(start).includes("bQ"), move.piece]).toEqual([true, "wS1"]);
  },
  "openings.game": (start) => expect(black(start)).toEqual(["bS1"]),
  "finishing.shut": (_, end) => expect(view(end).turn).toBe("white"),
  "finishing.hole": (_, __, move) => expect(move.piece).toBe("wG1"),
  "finishing.game": (start) => expect(view(played(start.board, "wQ 2,-2")).passed).toBe(true),
};

const startOf = ({ board }) => Object.assign(open(board), { board });
const ofKind = (wanted) => BLOCKS.filter(({ kind }) => kind === wanted);

test("every chapter has two exercises, and ends with a game", () => {
  expect(Object.keys(COURSE_CHAPTERS)).toEqual(COURSE);
  for (const blocks of Object.values(COURSE_CHAPTERS)) {
    expect([blocks.filter(({ kind }) => kind === "task").length, blocks.at(-1).kind]).toEqual([
      2,
      "game",
    ]);
  }
  expect(BLOCKS.filter(({ board }) => board).map(({ name }) => name)).toEqual(Object.keys(CLAIMS));
});

test.each(ofKind("figure"))("$name shows what it says", (block) =>
  CLAIMS[block.name](startOf(block)),
);

describe.each(ofKind("task"))("$name", (task) => {
  const { board, goal, name } = task;
  test("its example can be tapped out, and the engine finds no fault with it", () => {
    expect(tapOut(open(board), task.move)).toBe(task.refusedBy ?? "played");
    if (!goal) return;
    const move = attemptOf(task.move);
    expect(achieves(goal, board, move)).toBe(true);
    expect(computer.judge(gameData(open(board)), move, { timeMs: 60_000 }).cost).toBe(0);
  });

  test("its text holds for each move that is accepted, and not every move is", () => {
    const start = startOf(task);
    if (!goal) return CLAIMS[name](start);
    const accepted = view(start).moves.filter((move) => achieves(goal, board, move));
    expect(accepted.length).toBeLessThan(view(start).moves.length);
    for (const { piece, to } of accepted) {
      CLAIMS[name](start, played(board, `${piece} ${to.q},${to.r}`), { piece, to });
    }
  });
});

test.each(ofKind("game"))("$name favours White, and level 7 wins it", (block) => {
  const session = startOf(block);
  CLAIMS[block.name](session);
  expect(lead(session)).toBeGreaterThan(170);
  while (!view(session).ending && view(session).ply < 120) {
    const level = view(session).turn === "white" ? 7 : Number(block.board.level);
    playLine(session, search(session, { level, seed: 1 }).moves.slice(0, 1));
  }
  expect(view(session).ending?.winner).toBe("white");
});
