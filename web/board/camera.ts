import {
  best,
  between,
  CELL_WIDTH,
  cellOf,
  centerOf,
  clamp,
  distance,
  liftOf,
  mix,
  ORIGIN,
  rotate,
  SIXTH,
  sameCell,
  withRing,
} from "./geometry.ts";
import type { Insets, Orientation } from "./options.ts";
import type { Cell, Point, Scene, Tile } from "./scene.ts";

/** The table point (`x`, `y`) is in the middle of the viewport. */
export interface Camera extends Point {
  /** CSS pixels to a table unit. */
  size: number;
  angle: number;
}

export interface Viewport {
  width: number;
  height: number;
  insets?: Insets;
}

const MIN_SIZE = 6;
const MAX_SIZE = 140;

export const angleOf = (orientation?: Orientation): number =>
  orientation === "flat" ? -SIXTH / 2 : 0;

/** The part of the viewport that the insets leave. */
function clearArea({ width, height, insets = {} }: Viewport): Viewport & Point {
  const { top = 0, right = 0, bottom = 0, left = 0 } = insets;
  return {
    x: (width + left - right) / 2,
    y: (height + top - bottom) / 2,
    width: width - left - right,
    height: height - top - bottom,
  };
}

export const middleOf = (viewport: Viewport): Point => clearArea(viewport);

export function toScreen(camera: Camera, viewport: Viewport, point: Point): Point {
  const { x, y } = rotate({ x: point.x - camera.x, y: point.y - camera.y }, camera.angle);
  return { x: viewport.width / 2 + x * camera.size, y: viewport.height / 2 + y * camera.size };
}

export function toTable(camera: Camera, viewport: Viewport, point: Point): Point {
  const fromMiddle = { x: point.x - viewport.width / 2, y: point.y - viewport.height / 2 };
  const { x, y } = rotate(fromMiddle, -camera.angle);
  return { x: camera.x + x / camera.size, y: camera.y + y / camera.size };
}

/** Moves the camera so that a table point appears at a screen point. */
function pin(camera: Camera, viewport: Viewport, table: Point, screen: Point): Camera {
  const now = toTable(camera, viewport, screen);
  return { ...camera, x: camera.x + table.x - now.x, y: camera.y + table.y - now.y };
}

/** Carries what is under `from` to `to`, zooming and turning about it. */
export function transform(
  camera: Camera,
  viewport: Viewport,
  from: Point,
  to: Point,
  zoom = 1,
  turn = 0,
): Camera {
  const size = clamp(camera.size * zoom, Math.min(MIN_SIZE, camera.size), MAX_SIZE);
  const grabbed = toTable(camera, viewport, from);
  return pin({ ...camera, size, angle: camera.angle + turn }, viewport, grabbed, to);
}

/** The hive and one ring around it. What is selected or marked plays no part. */
export function framedCells({ tiles, frame = [] }: Scene): Cell[] {
  const hive = tiles.map((tile) => tile.cell);
  return [...withRing(hive.length || frame.length ? hive : [ORIGIN]), ...frame];
}

export function fitCamera(
  cells: readonly Cell[],
  viewport: Viewport,
  angle: number,
  maxTileSize = 112,
): Camera {
  const points = cells.map((cell) => rotate(centerOf(cell), angle));
  const extent = (axis: "x" | "y"): { middle: number; length: number } => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, length: high - low + 2.1 };
  };
  const [across, down] = [extent("x"), extent("y")];
  const area = clearArea(viewport);
  const largest = Math.min(area.width / across.length, area.height / down.length);
  const size = clamp(largest, 1, maxTileSize / CELL_WIDTH);
  const middle = rotate({ x: across.middle, y: down.middle }, -angle);
  return pin({ x: 0, y: 0, size, angle }, viewport, middle, area);
}

/** Whether the cells lie within what the viewport's insets leave. */
export function shows(camera: Camera, viewport: Viewport, cells: readonly Cell[]): boolean {
  const area = clearArea(viewport);
  return cells.every((cell) => {
    const { x, y } = toScreen(camera, viewport, centerOf(cell));
    const room = Math.min(
      area.width / 2 - Math.abs(x - area.x),
      area.height / 2 - Math.abs(y - area.y),
    );
    return room >= camera.size * 0.85;
  });
}

/** Pans as little as brings the cell into view. */
export function reveal(camera: Camera, viewport: Viewport, cell: Cell): Camera {
  const area = clearArea(viewport);
  const at = toScreen(camera, viewport, centerOf(cell));
  const inside = (value: number, middle: number, length: number): number => {
    const reach = Math.max(0, length / 2 - camera.size * 1.1);
    return clamp(value, middle - reach, middle + reach);
  };
  const to = { x: inside(at.x, area.x, area.width), y: inside(at.y, area.y, area.height) };
  return distance(at, to) ? pin(camera, viewport, centerOf(cell), to) : camera;
}

export const blend = (a: Camera, b: Camera, t: number): Camera => ({
  ...between(a, b, t),
  size: mix(a.size, b.size, t),
  angle: mix(a.angle, b.angle, t),
});

/** The cell under a screen point. A raised tile counts where it is drawn. */
export function pick(
  camera: Camera,
  viewport: Viewport,
  tiles: readonly Tile[],
  point: Point,
): Cell {
  const under = (level: number): Cell =>
    cellOf(toTable(camera, viewport, { x: point.x, y: point.y + liftOf(level) * camera.size }));
  const hit = tiles.filter((tile) => tile.level > 0 && sameCell(tile.cell, under(tile.level)));
  return best(hit, (tile) => -tile.level)?.cell ?? under(0);
}
