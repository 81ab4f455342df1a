/** The systems that name cells. */
import { cellNames } from "../../generated/game.js";
import { moveSystems } from "./notations.ts";
import type { Cell, NotationInfo } from "./types.ts";

export function gridSystems(): NotationInfo[] {
  return moveSystems().filter((system) => system.family === "grid");
}

/** A grid's names for some cells, among tiles that need not make a position. */
export function nameCells(grid: string, cells: Cell[], occupied: Cell[]): (string | undefined)[] {
  return cellNames(grid, cells, occupied);
}
