import type { Bug, Color, Scene } from "../../../board/index.ts";

const TILES: [Color, Bug, number, number][] = [
  ["black", "queen", 0, 0],
  ["white", "ant", 1, -1],
  ["white", "grasshopper", 1, 0],
  ["black", "spider", 0, 1],
  ["white", "beetle", -1, 1],
  ["white", "ladybug", -1, 0],
  ["black", "ant", 0, -1],
];

/** A surrounded Queen: the game in one picture. */
export const EMBLEM: Scene = {
  tiles: TILES.map(([color, bug, q, r]) => ({
    piece: color + bug,
    color,
    bug,
    cell: { q, r },
    level: 0,
  })),
};
