import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync } from "../../generated/game.js";
import { openSource } from "../public/source.ts";
import { isPiece, piecesNamed, readInitials, readWhereabouts, writeInitials } from "./names.ts";
import { writeLayout } from "./position.ts";

initSync({ module: readFileSync("web/generated/game_bg.wasm") });

test.each([
  ["wQ", ["wQ"]],
  ["BA2", ["bA2"]],
  ["ws", ["wS1", "wS2"]],
  ...["", "w", "wQ1", "wS3", "wA12", "wX", "여왕"].map((name) => [name, []]),
])("the name %j fits %j", (name, pieces) => {
  expect(piecesNamed(name)).toEqual(pieces);
  expect(isPiece(name)).toBe(name === "wQ");
});

test.each([
  ["+2,-100", undefined, 2, -100],
  ["wa", "wa", 0, 0],
  ["wQ-", "wQ", 1, 0],
  ["wQ/", "wQ", 1, -1],
  ["wQ\\", "wQ", 0, 1],
  ["-bA1", "bA1", -1, 0],
  ["/bA1", "bA1", -1, 1],
  ["\\bA1", "bA1", 0, -1],
])("the cell %s is read", (text, anchor, q, r) => {
  expect(readWhereabouts(text)).toEqual({ anchor, offset: { q, r } });
});

test.each(["", "1", "1000,0", "1,2,3", "-wQ-", "wQ--", "wX-", "·"])("%j is no cell", (text) => {
  expect(readWhereabouts(text)).toBeUndefined();
});

test.each([
  ["Base", ""],
  ["base+pm", "MP"],
  ["tournament Base LM free", "ML"],
  ["Base+MM", "M"],
  ["Base tournament", ""],
])("the rules %j have the bugs %j", (rules, initials) => {
  for (const moves of [undefined, "wS1"]) {
    const { expansions } = openSource({ rules, moves }).session.view.value.rules;
    expect(writeInitials(expansions)).toBe(initials);
    expect(readInitials(initials.toLowerCase())).toEqual(expansions);
  }
});

test.each(["Base+", "Base+Q", "Base+MLPM", "Base, ML"])("%j is no game type", (rules) => {
  expect(() => openSource({ rules })).toThrow(/^rules: /);
});

test("a record's own game type comes before the rules that are asked for", () => {
  const { session } = openSource({ rules: "ultimate", moves: '[ gametype "Base+P"]\n1. wS1' });
  expect(writeInitials(session.view.value.rules.expansions)).toBe("P");
  expect(session.order()).toHaveLength(1);
});

test("a new tile takes the lowest free number, and one too many the highest", () => {
  const spider = (q, piece) => ({ piece, color: "white", bug: "spider", cell: { q, r: 0 } });
  const written = (...tiles) => writeLayout({ tiles, turn: "black", lastMoved: undefined });
  expect(written(spider(0, "wS2"), spider(1))).toBe("v1;wS2@0,0;wS1@1,0;turn:b");
  expect(written(spider(0), spider(1), spider(2))).toBe("v1;wS1@0,0;wS2@1,0;wS2@2,0;turn:b");
});
