import { sameCell } from "../../../board/geometry.ts";
import type { Cell, Mark, Scene } from "../../../board/index.ts";
import { stackAt } from "../../../core/game/lookup.ts";
import { systemOf } from "../../../core/game/notations.ts";
import type { Arrangement, Problem, Tile } from "../../../core/game/types.ts";
import { withGrid } from "../../../features/notation/grid.ts";
import type { Held } from "./tool.ts";

/** One tile too many shares its twin's name, and the board tells tiles apart by name. */
export function distinct(tiles: Tile[]): Tile[] {
  return tiles.map((tile, index) =>
    tiles.findIndex(({ piece }) => piece === tile.piece) < index
      ? { ...tile, piece: `${tile.piece}#${index}` }
      : tile,
  );
}

interface Showing {
  grid: string;
  held: Held | undefined;
  /** The cell under the mouse or the keyboard's cursor. */
  aim: Cell | undefined;
}

export function sceneOf(arrangement: Arrangement, { grid, held, aim }: Showing): Scene {
  const { lastMoved, problems } = arrangement;
  const tiles = distinct(arrangement.tiles);
  const last = tiles.find(({ piece }) => piece === lastMoved);
  const selected = held?.kind === "tile" ? stackAt(tiles, held.cell)[0] : undefined;
  const face = held?.kind === "new" ? held.face : selected;
  const ghost = face && aim && !sameCell(aim, selected?.cell);
  const scene: Scene = {
    tiles,
    selected: selected?.piece,
    ghost: ghost ? { tile: { color: face.color, bug: face.bug, cell: aim } } : undefined,
    lastMove: last && { gait: "place", cells: [last.cell] },
    marks: problems.flatMap((problem) => marksOf(problem, tiles)),
    dots: !grid || systemOf(grid).numbersTwins,
  };
  return withGrid(scene, grid);
}

function marksOf(problem: Problem, tiles: Tile[]): Mark[] {
  const marked = (cells: Cell[]): Mark[] => cells.map((cell) => ({ kind: "problem", cell }));
  switch (problem.problem) {
    case "splitHive":
      return problem.cutOff.map((cell) => ({ kind: "cutOff", cell }));
    case "tooMany":
      return marked(problem.cells);
    case "notInGame":
    case "cannotClimb":
      return marked([problem.cell]);
    case "lastMovedHidden":
      return marked(tiles.filter(({ piece }) => piece === problem.piece).map(({ cell }) => cell));
    default:
      return [];
  }
}
