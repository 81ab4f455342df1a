import { angleOf, fitCamera } from "./camera.ts";
import { ORIGIN, Stacks } from "./geometry.ts";
import type { Appearance } from "./options.ts";
import { Painter, type Surface } from "./painter.ts";
import { render } from "./render.ts";
import type { Face, Scene } from "./scene.ts";
import { DROP } from "./sprites.ts";
import { readTheme, type Theme } from "./theme.ts";

export interface TileOptions extends Appearance {
  /** The side of the square canvas, in CSS pixels. */
  size: number;
  dots?: boolean;
  /** Turn the bug 180 degrees, for the player across the table. */
  turned?: boolean;
}

export interface StillOptions extends Appearance {
  /** In CSS pixels. */
  width: number;
  height: number;
}

/** A lone tile's canvas is this many table units across. */
export const TILE_BOX = 2.3;

/** Clears the canvas and gives it the pixels for this CSS size. Its layout is the caller's. */
export function prepare(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  theme: Theme,
): Omit<Surface, "camera"> | null {
  const ratio = devicePixelRatio;
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round(height * ratio);
  const ctx = canvas.getContext("2d");
  return ctx && { ctx, ratio, width, height, theme };
}

export function paintThemedTile(
  canvas: HTMLCanvasElement,
  face: Face,
  { size, dots, turned }: TileOptions,
  theme: Theme,
  angle: number,
): void {
  const surface = prepare(canvas, size, size, theme);
  if (!surface) return;
  const camera = { x: 0, y: 0, size: size / TILE_BOX, angle };
  const painter = new Painter({ ...surface, camera }, new Stacks([]));
  const spot = painter.shift(painter.top(ORIGIN), 0, -DROP);
  painter.tile(spot, face, dots, 1, turned);
}

/** Paints one tile, for a hand or a legend. Give the canvas its CSS size yourself. */
export function paintTile(canvas: HTMLCanvasElement, face: Face, options: TileOptions): void {
  paintThemedTile(canvas, face, options, readTheme(canvas, options), angleOf(options.orientation));
}

/** Paints a scene, closely fitted, for a thumbnail. Give the canvas its CSS size yourself. */
export function paintScene(canvas: HTMLCanvasElement, scene: Scene, options: StillOptions): void {
  const surface = prepare(canvas, options.width, options.height, readTheme(canvas, options));
  if (!surface) return;
  const cells = [...scene.tiles.map((tile) => tile.cell), ...(scene.frame ?? [])];
  const margin = Math.min(options.width, options.height) * 0.07;
  const insets = { top: margin, right: margin, bottom: margin, left: margin };
  const angle = angleOf(options.orientation);
  const camera = fitCamera(cells.length ? cells : [ORIGIN], { ...surface, insets }, angle);
  render({ ...surface, camera }, scene);
}
