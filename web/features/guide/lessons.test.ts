import { describe, expect, test } from "vitest";
import { after, filledSides, refusalOf, tapOut } from "../../tests/lessons.ts";
import { answers } from "./exercise.ts";
import { LESSONS } from "./lessons.ts";
import { openLesson } from "./setup.ts";

const TASKS = Object.values(LESSONS).flatMap(({ tasks }) => tasks);

describe.each(Object.entries(LESSONS))("the %s's lesson", (bug, { example, tasks }) => {
  test("shows legal moves of that bug", () => {
    for (const move of example.moves) {
      const { last, tiles } = after(openLesson(example.position), move).view.value;
      const actor = tiles.find(({ piece }) => piece === (last.path.thrower ?? last.piece));
      expect(actor?.bug, move).toBe(bug);
    }
  });

  test("has a move to make and a move to be refused", () => {
    expect(new Set(tasks.map(({ refusedBy }) => !refusedBy)).size).toBe(2);
  });

  test.each(tasks)("$name goes as it says", ({ position, lead, move, refusedBy }) => {
    expect(tapOut(openLesson(position, lead), move)).toBe(refusedBy ?? "played");
  });
});

/** A task's position, before and after its move. */
function solved(name) {
  const { position, lead, move } = TASKS.find((task) => task.name === name);
  const end = after(openLesson(position, lead), move);
  return { start: openLesson(position, lead), end, view: end.view.value };
}

test.each([
  ["queen.flee", 4],
  ["pillbug.rescue", 5],
])("%s takes the Queen from %i neighbours to one", (name, count) => {
  const { start, end } = solved(name);
  expect([filledSides(start, "white"), filledSides(end, "white")]).toEqual([count, 1]);
});

test.each(["grasshopper.win", "ladybug.win"])("%s wins", (name) => {
  expect(solved(name).view.ending).toEqual({ winner: "white", how: "surround" });
});

test.each(["ant.run", "spider.count", "spider.choose"])("%s lands beside the Queen", (name) => {
  const { start, end } = solved(name);
  expect(filledSides(end, "black")).toBe(filledSides(start, "black") + 1);
});

test.each([
  ["ant.pin", "bA1", "splitsHive"],
  ["beetle.climb", "bQ", "covered"],
  ["mosquito.climb", "bQ", "covered"],
  ["pillbug.stun", "bA1", "stunned"],
])("%s stops %s", (name, piece, rule) => {
  expect(solved(name).end.whyImmobile(piece)?.rule).toBe(rule);
});

test.each(["grasshopper.win", "ladybug.win"])("%s has no other win", (name) => {
  const task = TASKS.find((each) => each.name === name);
  for (const move of openLesson(task.position).view.value.moves) {
    const session = openLesson(task.position);
    session.play(move);
    expect(session.view.value.ending?.winner === "white").toBe(answers(task, move));
  }
});

test("a trap is not sprung by another tile, cell or rule", () => {
  const task = TASKS.find(({ name }) => name === "spider.short");
  const asked = { piece: "wS1", to: { q: 2, r: -1 } };
  expect(answers(task, asked, "threeStepsExactly")).toBe(true);
  expect(answers(task, { ...asked, to: { q: 1, r: -1 } }, "threeStepsExactly")).toBe(false);
  expect(answers(task, { ...asked, piece: "wS2" }, "threeStepsExactly")).toBe(false);
  expect(answers(task, asked, "gate")).toBe(false);
});

test("the Mosquito copies the bugs that the text names", () => {
  expect(solved("mosquito.run").view.last.path.copied).toBe("ant");
  expect(solved("mosquito.climb").view.last.path.copied).toBe("beetle");
});

test("only one Spider reaches the marked cell", () => {
  expect(refusalOf(solved("spider.choose").start, "wS1 2,1")).toBe("threeStepsExactly");
});

test.each(["grasshopper.hole", "beetle.drop", "ladybug.hole"])("no Ant slides into %s", (name) => {
  const { position, move } = TASKS.find((task) => task.name === name);
  const session = openLesson(`${position} wA3@2,2`);
  expect(refusalOf(session, `wA3 ${move.split(" ")[1]}`)).toMatch(/gate|walledOff/);
});
