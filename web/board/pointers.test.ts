import { beforeEach, expect, test } from "vitest";
import { type Intent, PALM_BREADTH, Pointers, REST_MS, type Sample } from "./pointers.ts";

const CARRY: Intent = { kind: "carry", piece: { piece: "wQ", color: "white", bug: "queen" } };
const PAN: Intent = { kind: "pan" };
const PALM = { breadth: PALM_BREADTH + 1 };
const LATER = { time: REST_MS + 1 };

let log: string[];
let total: { zoom: number; turn: number };
let pointers: Pointers;

function finger(id: number, x: number, more: Partial<Sample> = {}): Sample {
  return { id, x, y: 0, time: 0, touch: true, breadth: 20, ...more };
}

beforeEach(() => {
  log = [];
  total = { zoom: 1, turn: 0 };
  pointers = new Pointers({
    tap: (at) => log.push(`tap ${at.x}`),
    pickUp: ({ piece }) => log.push(`pick ${piece}`),
    carry: () => {},
    drop: (at) => log.push(`drop ${at?.x ?? "nowhere"}`),
    sketch: (from, to) => log.push(`sketch ${from.x} ${to.x}`),
    endSketch: (at) => log.push(at ? "drawn" : "erased"),
    transform: (from, to, zoom, turn) => {
      log.push(`view ${to.x - from.x}`);
      total = { zoom: total.zoom * zoom, turn: total.turn + turn };
    },
    endPinch: () => log.push("snap"),
  });
});

test("a trembling press is a tap where it began", () => {
  pointers.down(finger(1, 0), CARRY);
  pointers.move(finger(1, 6));
  pointers.up(finger(1, 6));
  expect(log).toEqual(["tap 0"]);
});

test.each([
  [CARRY, ["pick wQ", "drop 60"]],
  [PAN, ["view 50"]],
  [{ kind: "tapOnly" }, []],
  [{ kind: "draw" }, ["sketch 0 50", "sketch 0 60", "drawn"]],
] as [Intent, string[]][])("a drag that means %o", (intent, expected) => {
  pointers.down(finger(1, 0), intent);
  pointers.move(finger(1, 50));
  pointers.up(finger(1, 60));
  expect(log).toEqual(expected);
});

test("a press on a hand that does not move is left to the button", () => {
  pointers.down(finger(1, 0), { ...CARRY, fromHand: true });
  pointers.up(finger(1, 0));
  expect(log).toEqual([]);
});

test("a player may think with a tile in the air", () => {
  pointers.down(finger(1, 0), CARRY);
  pointers.move(finger(1, 50));
  expect(pointers.busy(LATER.time)).toBe(true);
  pointers.up(finger(1, 50, LATER));
  expect(log).toEqual(["pick wQ", "drop 50"]);
});

test("a second finger puts the tile back, and neither finger taps", () => {
  pointers.down(finger(1, 0), CARRY);
  pointers.move(finger(1, 50));
  pointers.down(finger(2, 200), CARRY);
  pointers.down(finger(3, 300), CARRY);
  for (const id of [3, 2, 1]) pointers.up(finger(id, 50));
  expect(log).toEqual(["pick wQ", "drop nowhere", "snap"]);
});

test("a pinch zooms, and turns only once it is clearly a twist", () => {
  pointers.down(finger(1, 0), PAN);
  pointers.down(finger(2, 100), PAN);
  pointers.move(finger(2, 102));
  expect(log).toEqual([]);
  pointers.move(finger(2, 200, { y: 20 }));
  expect(total).toEqual({ zoom: expect.closeTo(2, 1), turn: 0 });
  pointers.move(finger(2, 140, { y: 140 }));
  pointers.move(finger(2, 0, { y: 200 }));
  expect(total.turn).toBeCloseTo(Math.PI / 4);
});

test("a broad palm neither plays nor blocks play", () => {
  pointers.down(finger(1, 0, PALM), CARRY);
  pointers.down(finger(2, 100), CARRY);
  pointers.move(finger(1, 50, PALM));
  pointers.up(finger(2, 100));
  pointers.up(finger(1, 50, PALM));
  expect(log).toEqual(["tap 100"]);
});

test("a touch that spreads into a palm puts its tile back", () => {
  pointers.down(finger(1, 0), CARRY);
  pointers.move(finger(1, 30));
  pointers.move(finger(1, 40, PALM));
  pointers.up(finger(1, 40));
  expect(log).toEqual(["pick wQ", "drop nowhere"]);
});

test("a long-resting touch neither plays nor blocks play", () => {
  pointers.down(finger(1, 0), CARRY);
  expect([pointers.busy(0), pointers.busy(LATER.time)]).toEqual([true, false]);
  pointers.down(finger(2, 100, LATER), CARRY);
  pointers.up(finger(2, 100, LATER));
  pointers.move(finger(1, 80, LATER));
  pointers.up(finger(1, 80, LATER));
  expect(log).toEqual(["tap 100"]);
});

test("a resting touch does not tap when it lifts, but a slow mouse does", () => {
  pointers.down(finger(1, 0), CARRY);
  pointers.up(finger(1, 0, LATER));
  pointers.down(finger(2, 7, { touch: false }), CARRY);
  pointers.up(finger(2, 7, { touch: false, ...LATER }));
  expect(log).toEqual(["tap 7"]);
});

test("a pen outranks the hand that holds it", () => {
  pointers.down(finger(1, 0), CARRY);
  pointers.down(finger(2, 100, { touch: false }), CARRY);
  pointers.down(finger(3, 20), CARRY);
  pointers.up(finger(1, 0));
  pointers.up(finger(3, 20));
  pointers.up(finger(2, 100, { touch: false }));
  expect(log).toEqual(["tap 100"]);
});

test.each([
  [CARRY, ["pick wQ", "drop 60"]],
  [{ ...CARRY, fromHand: true }, ["pick wQ", "drop 60"]],
  [PAN, ["view 50"]],
  [{ kind: "draw" }, ["sketch 0 50", "sketch 0 60", "drawn"]],
] as [Intent, string[]][])("a finger may rest, and then drag to mean %o", (intent, expected) => {
  pointers.down(finger(1, 0), intent);
  pointers.move(finger(1, 3, LATER));
  pointers.move(finger(1, 50, LATER));
  pointers.up(finger(1, 60, LATER));
  expect(log).toEqual(expected);
});

test("two fingers may rest, and then pinch", () => {
  pointers.down(finger(1, 0), PAN);
  pointers.down(finger(2, 100), PAN);
  pointers.move(finger(2, 200, LATER));
  expect(total.zoom).toBeCloseTo(2);
});
