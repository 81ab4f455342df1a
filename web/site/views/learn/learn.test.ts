import { describe, expect, test } from "vitest";
import { openSource } from "../../../core/public/source.ts";
import { answers } from "../../../features/guide/exercise.ts";
import { attemptOf } from "../../../features/guide/setup.ts";
import { after, filledSides, refusalOf, tapOut } from "../../../tests/lessons.ts";
import { COURSE, COURSE_EXERCISES } from "../../state/progress/course.ts";
import { CHAPTERS, exercisesOf } from "./chapters.ts";
import { COURSE_CHAPTERS } from "./course.ts";
import { STEPS } from "./steps.ts";
import { chapterText, tutorialText } from "./text.ts";

const ALL_BLOCKS = Object.values(CHAPTERS).flat();
const BLOCKS = ALL_BLOCKS.filter((block) => !Object.values(COURSE_CHAPTERS).flat().includes(block));
const boardOf = (name) => BLOCKS.find((block) => block.board && block.name === name).board;

/** Opens a board's attributes as the element does, at the end of its moves. */
function open(board) {
  const { session } = openSource(board);
  session.goTo(session.view.value.lineEnd);
  return session;
}

const view = (session) => session.view.value;
const key = ({ q, r }) => `${q},${r}`;
const movesOf = (session, piece) => view(session).moves.filter((move) => move.piece === piece);
const cellsOf = (session, piece) => movesOf(session, piece).map(({ to }) => key(to));
const filled = (session) => ["white", "black"].map((color) => filledSides(session, color));
const withTurn = (session, turn) =>
  open({
    position: session.handle.position(view(session).node).replace(/;turn:.*|$/, `;turn:${turn}`),
  });

const ends = (how, winner) => (session) => expect(view(session).ending).toEqual({ how, winner });
const blackPasses = (session) =>
  expect(view(session)).toMatchObject({ passed: true, turn: "white" });
const stopped = (piece, rule) => (session) => expect(session.whyImmobile(piece)?.rule).toBe(rule);

function onlyGrasshopperWins(session) {
  const { node, moves } = view(session);
  const winners = moves.filter((move) => {
    session.goTo(node);
    session.play(move);
    return view(session).ending?.winner === "white";
  });
  expect(winners.map(({ piece }) => piece.slice(0, 2))).toEqual(["wG"]);
}

function bothAntsAttack(session) {
  expect(view(session).tiles).toHaveLength(6);
  expect(filled(session)).toEqual([2, 2]);
}

/** What a board's text says, besides that a task's move is legal or refused. It sees the end. */
const CLAIMS = {
  "setup.goal": ends("surround", "white"),
  "setup.opening": bothAntsAttack,
  "placing.cells": (session) => {
    expect(movesOf(session, "wA1")).toHaveLength(5);
    for (const cell of ["1,-1", "0,1"])
      expect(refusalOf(session, `wA1 ${cell}`)).toBe("touchesEnemy");
  },
  "placing.stack": (session) => expect(filledSides(session, "black")).toBe(2),
  "placing.hole": (session) => expect(movesOf(withTurn(session, "w"), "wA1")).toEqual([]),
  "deadline.first": (session) =>
    expect(new Set(view(session).moves.map((m) => m.piece)).size).toBe(4),
  "one-hive.pins": (session) => {
    const pinned = view(session).tiles.filter(
      ({ piece }) => withTurn(session, piece[0]).whyImmobile(piece)?.rule === "splitsHive",
    );
    expect(pinned.map(({ piece }) => piece).sort()).toEqual(["bA1", "bG1", "wS1"]);
  },
  "passing.force": blackPasses,
  "endings.win": ends("surround", "white"),
  "endings.blunder": ends("surround", "black"),
  "endings.tie": ends("surround", undefined),
  "endings.shuffle": (session) => {
    expect(view(session)).toMatchObject({ ply: 8, ending: { how: "repetition" } });
  },
  "ant.reach": (session) => {
    expect(refusalOf(session, "wA1 1,0")).toBe("gate");
    // The other five tiles have 12 cells outside them, and the Ant stands on one.
    expect(movesOf(session, "wA1")).toHaveLength(11);
  },
  "spider.reach": (session) => expect(cellsOf(session, "wS2").sort()).toEqual(["-1,2", "2,-2"]),
  "beetle.pile": (session) => expect(refusalOf(session, "bA1 -1,0")).toBe("touchesEnemy"),
  "mosquito.throw": (session) => expect(view(session).last.path.thrower).toBe("wM"),
  "pillbug.stunned": (session) => expect(movesOf(session, "wQ")).not.toEqual([]),
  "questions.covered": (session) => {
    stopped("bA1", "covered")(session);
    expect(refusalOf(session, "bS1 3,-1")).toBe("touchesEnemy");
  },
  "questions.late": (session) => expect(movesOf(session, "wQ")).toEqual(view(session).moves),
  "questions.both": ends("surround", undefined),
  "questions.stuck": blackPasses,
  "strategy.race": (session) => expect(filled(session)).toEqual([2, 3]),
  "strategy.pin": stopped("bA1", "splitsHive"),
  "strategy.air": (session) => {
    expect([filled(open(boardOf("strategy.air"))), filled(session)]).toEqual([
      [5, 1],
      [4, 2],
    ]);
  },
  "strategy.puzzle": onlyGrasshopperWins,
  "editions.bugs": (session) => expect(view(session).tiles).toHaveLength(6),
  "embed.diagram": (session) => {
    const [piece, cell] = boardOf("embed.diagram").arrows.split(">");
    expect(cellsOf(session, piece)).toContain(cell);
  },
  "embed.try": (session) => expect(view(session).moves).not.toEqual([]),
  "embed.replay": bothAntsAttack,
  "embed.puzzle": onlyGrasshopperWins,
};

describe("the chapters", () => {
  test.each(BLOCKS.filter(({ kind }) => kind === "task"))("$name", (task) => {
    const session = open(task.board);
    expect(tapOut(session, task.move)).toBe(task.refusedBy ?? "played");
    CLAIMS[task.name]?.(session);
  });

  const figures = BLOCKS.filter(
    ({ kind, board }) => kind === "figure" && (board.position || board.moves),
  );
  test.each(figures)("$name", ({ name, board }) => CLAIMS[name](open(board)));

  const cellOf = (session, name) => view(session).tiles.find(({ piece }) => piece === name).cell;
  const wins = (color) => (session) => view(session).ending?.winner === color;
  /** The tasks whose text asks for an effect, and not for a cell. */
  const ASKED = {
    "placing.stack": (session, { piece }) => piece === "wA1" && filledSides(session, "black") === 2,
    "one-hive.ring": (_, { piece }) => piece === "wA1",
    "passing.force": (session) => key(cellOf(session, "wB1")) === key(cellOf(session, "bQ")),
    "endings.win": wins("white"),
    "endings.blunder": (session, { piece }) => piece === "wA1" && wins("black")(session),
    "strategy.pin": (session) => session.whyImmobile("bA1")?.rule === "splitsHive",
  };
  test.each(Object.keys(ASKED))(
    "%s takes every move that does what it asks, and no other",
    (name) => {
      const task = BLOCKS.find((block) => block.name === name);
      const session = open(task.board);
      const { node, moves } = view(session);
      const asked = moves.filter((move) => {
        session.goTo(node);
        session.play(move);
        return ASKED[name](session, move);
      });
      expect(asked).not.toEqual([]);
      expect(moves.filter((move) => answers(task, move))).toEqual(asked);
    },
  );

  test("every claim is about a board", () => {
    expect(BLOCKS.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(CLAIMS)));
  });

  test("progress counts the exercises that the course has", () => {
    expect(Object.values(COURSE_EXERCISES)).toEqual(COURSE.map(exercisesOf));
  });

  test("every text is shown", () => {
    const shown = new Set([...Object.keys(CHAPTERS), ...ALL_BLOCKS.map(({ name }) => name)]);
    const stems = Object.keys(chapterText.english).map((name) =>
      name.replace(/\.(done|summary)$/, ""),
    );
    expect(stems.filter((name) => !shown.has(name))).toEqual([]);
  });

  test("links lead somewhere", () => {
    const views = ["puzzles", "editor", "notations"];
    const places = [...views, ...Object.keys(CHAPTERS).map((id) => `learn/${id}`)];
    const links = (text) => [...text.matchAll(/\]\((.+?)\)/g)].map(([, place]) => place).sort();
    for (const [name, text] of Object.entries(chapterText.english)) {
      expect(places, name).toEqual(expect.arrayContaining(links(text)));
    }
  });
});

describe("the tutorial", () => {
  /** The game after a step. Each step opens the record of the one before, as the page does. */
  function playTo(name) {
    let session = open({ rules: "classic" });
    for (const step of STEPS.slice(0, STEPS.findIndex((each) => each.name === name) + 1)) {
      session = open({ rules: "classic", moves: session.pgn() });
      expect(tapOut(session, step.move), step.name).toBe(step.refusedBy ?? "played");
      if (!step.reply) continue;
      after(session, step.reply);
      expect(session.play(attemptOf(step.reply)), "a second reply").toBeDefined();
    }
    return session;
  }

  test("has a step for each text, and ends in a win with all five bugs", () => {
    expect(STEPS.flatMap(({ name }) => [name, `${name}.done`])).toEqual(
      Object.keys(tutorialText.english),
    );
    const session = playTo("win");
    ends("surround", "white")(session);
    const mine = view(session).tiles.filter(({ color }) => color === "white");
    expect(new Set(mine.map(({ bug }) => bug)).size).toBe(5);
  });

  test.each([
    ["grasshopper", 4],
    ["jump", 3],
    ["count", 2],
    ["run", 1],
    ["cover", 1],
  ])("after %s, Black's Queen has %i open sides", (name, count) => {
    expect(6 - filledSides(playTo(name), "black")).toBe(count);
  });

  test("the Queen's step leaves her one neighbour, and pins it", () => {
    expect(filledSides(playTo("spider"), "white")).toBe(2);
    const session = playTo("flee");
    expect(filledSides(session, "white")).toBe(1);
    stopped("bA1", "splitsHive")(withTurn(session, "b"));
  });

  test("the last step has one answer", () => {
    const { moves } = view(playTo("cover"));
    expect(moves.filter(({ to }) => key(to) === "1,1").map(({ piece }) => piece)).toEqual(["wB1"]);
  });
});
