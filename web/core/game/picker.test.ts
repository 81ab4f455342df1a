import { readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { initSync } from "../../generated/game.js";
import { openText } from "./open.ts";
import { Picker } from "./picker.ts";

initSync({ module: readFileSync("web/generated/game_bg.wasm") });

/** In a row from west to east: wB1, wQ at the origin, bQ and bA1. White is to move. */
const ROW = "wQ;bQ wQ-;wB1 -wQ;bA1 bQ-";
const [BEETLE, QUEEN, ANT] = [-1, 0, 2].map((q) => ({ q, r: 0 }));
const BESIDE = { q: 0, r: -1 };
const FAR = { q: 5, r: 5 };

function pickerAt(moves, policy?) {
  const { session } = openText(moves ? `Base;InProgress;White[3];${moves}` : "Base");
  session.goTo(session.view.value.lineEnd);
  const picker = new Picker(session, policy);
  const tap = (cell, imprecise = false) => picker.handle({ type: "tap", cell, imprecise });
  const drop = (piece, cell) => {
    picker.handle({ type: "dragStart", piece });
    picker.handle({ type: "drop", piece, cell, imprecise: false });
  };
  return { picker, session, tap, drop, ply: () => session.view.value.ply };
}

test("a tap selects a tile and shows where it can go, and another lets go", () => {
  const { picker, tap } = pickerAt(ROW);
  tap(BEETLE);
  expect(picker.scene.value.selected).toBe("wB1");
  const cells = picker.scene.value.targets.map(({ cell }) => `${cell.q},${cell.r}`);
  expect(cells.sort()).toEqual(["-1,1", "0,-1", "0,0"]);
  tap(BEETLE);
  expect(picker.scene.value).toMatchObject({ selected: undefined, targets: [] });
});

test.each([BESIDE, QUEEN])("a tap on the destination %o plays the move", (to) => {
  const { picker, session, tap } = pickerAt(ROW);
  tap(BEETLE);
  tap(to);
  expect(session.view.value.last).toMatchObject({ piece: "wB1", to });
  expect(picker.selected.value).toBeUndefined();
});

test("a tap on another tile that can move selects that one", () => {
  const { picker, tap, ply } = pickerAt(ROW);
  picker.select("wA1");
  tap(BEETLE);
  expect([picker.selected.value, ply()]).toEqual(["wB1", 4]);
});

test("a refused move is explained and heard, and the tile stays selected", () => {
  const refused = vi.fn();
  const { picker, tap, ply } = pickerAt(ROW, { refused });
  tap(BEETLE);
  tap(FAR);
  expect([picker.selected.value, picker.notice.value.tone, ply()]).toEqual(["wB1", "refusal", 4]);
  expect(refused).toHaveBeenCalledExactlyOnceWith(expect.anything(), { piece: "wB1", to: FAR });
});

test.each([QUEEN, ANT])("the tile at %o cannot move, so it is refused and not selected", (cell) => {
  const { picker, tap } = pickerAt(ROW);
  tap(cell);
  expect([picker.selected.value, picker.notice.value.tone]).toEqual([undefined, "refusal"]);
});

test("a drop plays, unless it is where the tile stood or off the board", () => {
  const { picker, drop, ply } = pickerAt(ROW);
  drop("wB1", BEETLE);
  expect([picker.selected.value, picker.notice.value, ply()]).toEqual(["wB1", undefined, 4]);
  drop("wB1", null);
  expect([picker.selected.value, ply()]).toEqual([undefined, 4]);
  drop("wB1", BESIDE);
  expect(ply()).toBe(5);
});

test("the first tile may be put anywhere", () => {
  const { session, drop } = pickerAt("");
  drop("wS1", FAR);
  expect(session.view.value.tiles).toMatchObject([{ piece: "wS1", cell: { q: 0, r: 0 } }]);
});

test.each([
  ["the policy asks", { confirm: () => true }, false],
  ["the tap is imprecise", {}, true],
])("a move waits for a second tap when %s", (_, policy, imprecise) => {
  const { picker, tap, ply } = pickerAt(ROW, policy);
  tap(BEETLE);
  tap(BESIDE, imprecise);
  expect([picker.scene.value.ghost.tile.cell, ply()]).toEqual([BESIDE, 4]);
  tap(BESIDE, imprecise);
  picker.confirm();
  expect([picker.pending.value, ply()]).toEqual([undefined, 5]);
});

test("a lock hides the choice, plays nothing and says why", () => {
  const lock = signal(undefined);
  const { picker, tap, ply } = pickerAt(ROW, { locked: () => lock.value, confirm: () => true });
  tap(BEETLE);
  tap(BESIDE);
  lock.value = { tone: "refusal", say: () => "Not now" };
  expect(picker.scene.value).toMatchObject({ movable: [], targets: [], ghost: undefined });
  expect(picker.attempt({ piece: "wB1", to: BESIDE })).toBe(false);
  expect([picker.notice.value, ply()]).toEqual([lock.value, 4]);
});

test("a choice lapses when the position changes", () => {
  const { picker, session, tap } = pickerAt(ROW, { confirm: () => true });
  tap(BEETLE);
  tap(BESIDE);
  const { node, parent } = session.view.value;
  session.goTo(parent);
  session.goTo(node);
  expect([picker.selected.value, picker.pending.value]).toEqual([undefined, undefined]);
});

test("an owner who plays the moves is handed only legal ones", () => {
  const play = vi.fn();
  const { picker, ply } = pickerAt(ROW, { play });
  for (const to of [FAR, BESIDE]) picker.attempt({ piece: "wB1", to });
  expect([play.mock.calls, ply()]).toEqual([[[{ piece: "wB1", to: BESIDE }]], 4]);
});

test("a tile picked up during the other side's turn is ready after their move", () => {
  const { picker, session, tap } = pickerAt(`${ROW};wA1 \\wQ`, {
    locked: () => session.view.value.turn === "black",
    waiting: () => "white",
  });
  tap(ANT);
  expect(picker.selected.value).toBeUndefined();
  tap(BEETLE);
  expect(picker.scene.value).toMatchObject({ selected: "wB1", targets: [] });
  session.play({ piece: "bG1", to: { q: 3, r: 0 } });
  expect(picker.selected.value).toBe("wB1");
  expect(picker.scene.value.targets.length).toBeGreaterThan(0);
});

test("a tile picked up early, which the reply then pins, says so", () => {
  const { picker, session, tap } = pickerAt(`${ROW};wA1 \\wQ`, {
    locked: () => session.view.value.turn === "black",
    waiting: () => "white",
  });
  tap(BEETLE);
  session.play({ piece: "bA1", to: { q: -2, r: 0 } });
  expect([picker.selected.value, picker.notice.value?.tone]).toEqual([undefined, "refusal"]);
});

test("a move that the record has no room for is refused aloud", () => {
  const shuffle = "wQ \\wS1;bQ bS1\\;wQ -wS1;bQ bS1-;".repeat(4999);
  const { session } = openText(`Base;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;${shuffle}`);
  const picker = new Picker(session);
  const ant = { piece: "wA1", to: { q: -2, r: 0 } } as const;
  session.goTo(4);
  expect(picker.attempt(ant)).toBe(false);
  expect(picker.notice.value?.say({ language: "en" })).toMatch(/at most 20,?000 moves/);
  expect(picker.attempt({ piece: "wQ", to: { q: 0, r: -1 } })).toBe(true);
  session.remove(5);
  expect(picker.attempt(ant)).toBe(true);
});
