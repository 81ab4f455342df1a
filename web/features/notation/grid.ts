import { ORIGIN, sameCell, withRing } from "../../board/geometry.ts";
import type { Scene } from "../../board/index.ts";
import { nameCells } from "../../core/game/grids.ts";

/** Outlines the cells round any tiles, and names them if `grid` is the ID of a grid. */
export function withGrid(scene: Scene, grid: string): Scene {
  const occupied = scene.tiles.map((tile) => tile.cell);
  const cells = withRing(occupied.length > 0 ? occupied : [ORIGIN]);
  const names = nameCells(grid, cells, occupied);
  const labels = cells
    .map((cell, index) => ({ cell, text: names[index] ?? "" }))
    .filter(({ cell, text }) => text || !occupied.some((taken) => sameCell(taken, cell)));
  return { ...scene, labels: [...(scene.labels ?? []), ...labels] };
}
