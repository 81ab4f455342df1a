import { drawBug, swatch } from "./art.ts";
import { rotate, SIXTH } from "./geometry.ts";
import type { Color, Face } from "./scene.ts";
import type { Theme } from "./theme.ts";

/** A tile's face, and the side below it, in table units. */
export const FACE_RADIUS = 0.95;
const THICKNESS = 0.17;
/** How far below its face a tile's middle is, counting its side and shadow. */
export const DROP = 0.14;

/** Shared by every board on the page: 24 MB at most, least recently used first. */
const cache = new Map<string, HTMLCanvasElement>();
const MAX_PIXELS = 6e6;
const MAX_SPRITES = 400;
let cachedPixels = 0;

/** `size` is device pixels to a table unit; the sprite extends `reach` units from its middle. */
function sprite(
  name: string,
  size: number,
  reach: number,
  draw: (ctx: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const key = `${name} ${size}`;
  let canvas = cache.get(key);
  if (!canvas) {
    canvas = document.createElement("canvas");
    const half = Math.ceil(size * reach);
    canvas.width = canvas.height = half * 2;
    const ctx = canvas.getContext("2d");
    ctx?.setTransform(size, 0, 0, size, half, half);
    if (ctx) draw(ctx);
    cachedPixels += canvas.width ** 2;
    for (const [oldKey, old] of cache) {
      if (cachedPixels <= MAX_PIXELS && cache.size < MAX_SPRITES) break;
      cachedPixels -= old.width ** 2;
      cache.delete(oldKey);
    }
  }
  cache.delete(key);
  cache.set(key, canvas);
  return canvas;
}

/** A rounded hexagon about the origin, pointy-top at angle 0. */
export function hexagon(radius: number, angle: number): Path2D {
  const path = new Path2D();
  const rounding = radius * 0.2;
  for (let corner = 0; corner < 6; corner++) {
    const outward = angle + (corner + 0.5) * SIXTH;
    const { x, y } = rotate({ x: radius - rounding / Math.cos(SIXTH / 2), y: 0 }, outward);
    path.arc(x, y, rounding, outward - SIXTH / 2, outward + SIXTH / 2);
  }
  path.closePath();
  return path;
}

/** Hexagons look alike every 60 degrees, and a turning one needs no finer steps than 2. */
const stepOf = (angle: number): number => ((Math.round((angle / SIXTH) * 30) % 30) + 30) % 30;

/** A blank tile and its shadow. */
export function bodySprite(
  size: number,
  angle: number,
  color: Color,
  theme: Theme,
): HTMLCanvasElement {
  const step = stepOf(angle);
  const { dark, contrast } = theme;
  const white = color === "white";
  return sprite(`${color} ${theme[color]} ${step} ${dark} ${contrast}`, size, 1.25, (ctx) => {
    const outline = (radius: number): Path2D => hexagon(radius, (step * SIXTH) / 30);
    const face = outline(FACE_RADIUS);
    const fill = (style: string | CanvasGradient): void => {
      ctx.fillStyle = style;
      ctx.fill(face);
    };
    const fade = (top: string, bottom: string): CanvasGradient => {
      const gradient = ctx.createLinearGradient(-0.4, -0.9, 0.4, 0.9);
      gradient.addColorStop(0, top);
      gradient.addColorStop(1, bottom);
      return gradient;
    };
    let edge = white ? "#4a371566" : "#000";
    if (contrast) edge = white ? "#000" : "#fff";
    ctx.strokeStyle = edge;
    ctx.lineWidth = Math.max(contrast ? 0.07 : 0.025, 1.2 / size);

    let side = fade("#5c461e30", "#4d3a1861");
    if (!white) side = fade("#0003", "#0009");
    ctx.translate(0, THICKNESS - DROP);
    ctx.shadowColor = dark ? "#000c" : "#2e200a80";
    ctx.shadowBlur = size * 0.15;
    ctx.shadowOffsetY = size * 0.06;
    fill(theme[color]);
    ctx.shadowColor = "transparent";
    ctx.stroke(face);
    for (let slice = 0; slice < 4; slice++) {
      fill(theme[color]);
      fill(side);
      ctx.translate(0, -THICKNESS / 4);
    }
    ctx.stroke(face);
    fill(theme[color]);
    fill(white ? fade("#fff9", "#fff0") : fade("#ffffff1c", "#fff0"));
    ctx.strokeStyle = white ? fade("#fff", "#fff4") : fade("#fff5", "#ffffff12");
    ctx.lineWidth = 0.04;
    ctx.stroke(outline(FACE_RADIUS - 0.025));
  });
}

/** The bug on a tile, marked as a twin if `face` has a number. */
export function bugSprite(
  size: number,
  face: Face,
  theme: Theme,
  turned: boolean,
): HTMLCanvasElement {
  const { bug, color, number = 0 } = face;
  const dots = theme.twins === "dots" ? number : 0;
  const sixths = (theme.twins === "rotation" ? Math.max(0, number - 1) : 0) + (turned ? 3 : 0);
  const plain = theme.tileSet === "carbon";
  const ink = swatch(plain ? "carbon-ink" : bug, color);
  return sprite(`${bug} ${ink} ${dots} ${sixths}`, size, 0.8, (ctx) => {
    ctx.rotate(sixths * SIXTH);
    ctx.fillStyle = ink;
    for (let dot = 0; dot < dots; dot++) {
      ctx.beginPath();
      ctx.arc((dot - (dots - 1) / 2) * 0.19, 0.68, 0.068, 0, 2 * Math.PI);
      ctx.fill();
    }
    const scale = dots ? 0.0064 : 0.0072;
    ctx.transform(scale, 0, 0, scale, 0, dots ? -0.08 : 0);
    drawBug(ctx, bug, ink);
  });
}
