import { DOT_RADIUS, type Print, strokesOf } from "./art.ts";
import { rotate, SIXTH } from "./geometry.ts";
import { reportLostPixels, whenPixelsAreLost } from "./lost-pixels.ts";
import type { Bug, Color } from "./scene.ts";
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

whenPixelsAreLost(() => {
  cache.clear();
  cachedPixels = 0;
});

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
    // Every sprite gets the event, and the first speaks for them all.
    canvas.addEventListener("contextrestored", ({ target }) => {
      if (cache.get(key) === target) reportLostPixels();
    });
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

/** The bug on a tile. It erases its cuts, so it needs a canvas of its own. */
export function bugSprite(size: number, bug: Bug, print: Print): HTMLCanvasElement {
  const { ink, sixths, scale, rise, dots } = print;
  return sprite(`${bug} ${ink} ${dots.length} ${sixths}`, size, 0.8, (ctx) => {
    ctx.fillStyle = ctx.strokeStyle = ink;
    ctx.lineCap = ctx.lineJoin = "round";
    for (const { x, y } of dots) {
      ctx.beginPath();
      ctx.arc(x, y, DOT_RADIUS, 0, 2 * Math.PI);
      ctx.fill();
    }
    ctx.transform(scale, 0, 0, scale, 0, -rise);
    ctx.rotate(sixths * SIXTH);
    for (const { data, width, opacity, inked } of strokesOf(bug)) {
      ctx.globalCompositeOperation = inked ? "source-over" : "destination-out";
      ctx.globalAlpha = opacity;
      ctx.lineWidth = width;
      if (width) ctx.stroke(new Path2D(data));
      else ctx.fill(new Path2D(data));
    }
  });
}
