import { angleOf, fitCamera } from "./camera.ts";
import { ORIGIN } from "./geometry.ts";
import { whenPixelsAreLost } from "./lost-pixels.ts";
import type { Appearance } from "./options.ts";
import type { Surface } from "./painter.ts";
import { render } from "./render.ts";
import type { Scene } from "./scene.ts";
import { readTheme, type Theme } from "./theme.ts";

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

/**
 * Paints a scene, closely fitted, for a thumbnail, and keeps it painted until the returned function
 * is called. Give the canvas its CSS size yourself.
 */
export function paintScene(
  canvas: HTMLCanvasElement,
  scene: Scene,
  options: StillOptions,
): () => void {
  const paint = (): void => paintOnce(canvas, scene, options);
  paint();
  canvas.addEventListener("contextrestored", paint);
  const stop = whenPixelsAreLost(paint);
  return () => {
    canvas.removeEventListener("contextrestored", paint);
    stop();
  };
}

function paintOnce(canvas: HTMLCanvasElement, scene: Scene, options: StillOptions): void {
  const surface = prepare(canvas, options.width, options.height, readTheme(canvas, options));
  if (!surface) return;
  const cells = [...scene.tiles.map((tile) => tile.cell), ...(scene.frame ?? [])];
  const margin = Math.min(options.width, options.height) * 0.07;
  const insets = { top: margin, right: margin, bottom: margin, left: margin };
  const angle = angleOf(options.orientation);
  const camera = fitCamera(cells.length ? cells : [ORIGIN], { ...surface, insets }, angle);
  render({ ...surface, camera }, scene);
}
