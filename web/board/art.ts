import ant from "../../crates/diagram/art/ant.svg?raw";
import beetle from "../../crates/diagram/art/beetle.svg?raw";
import colors from "../../crates/diagram/art/colors.txt?raw";
import grasshopper from "../../crates/diagram/art/grasshopper.svg?raw";
import ladybug from "../../crates/diagram/art/ladybug.svg?raw";
import mosquito from "../../crates/diagram/art/mosquito.svg?raw";
import pillbug from "../../crates/diagram/art/pillbug.svg?raw";
import queen from "../../crates/diagram/art/queen.svg?raw";
import spider from "../../crates/diagram/art/spider.svg?raw";
import type { Bug, Color } from "./scene.ts";

// crates/diagram/art/README.md describes the subset of SVG that these files use.
const DRAWINGS = { queen, ant, grasshopper, beetle, spider, mosquito, ladybug, pillbug };

type Swatch = Bug | "classic" | "carbon" | "carbon-ink";

/** The colour of a bug, or of a set's tiles, for one player. */
export function swatch(name: Swatch, color: Color): string {
  const row = new RegExp(`^${name} +(\\S+) +(\\S+)`, "m").exec(colors);
  return row?.[color === "white" ? 1 : 2] ?? "gray";
}

/** Draws a bug within 100 units of the origin. It erases its cuts, so it needs its own canvas. */
export function drawBug(ctx: CanvasRenderingContext2D, bug: Bug, ink: string): void {
  ctx.fillStyle = ctx.strokeStyle = ink;
  ctx.lineCap = ctx.lineJoin = "round";
  for (const [element] of DRAWINGS[bug].matchAll(/<path[^>]+>/g)) {
    const attribute = (name: string): string | undefined =>
      new RegExp(` ${name}="([^"]+)`).exec(element)?.[1];
    const path = new Path2D(attribute("d"));
    const width = Number(attribute("stroke-width"));
    const inked = element.includes("currentColor");
    ctx.globalCompositeOperation = inked ? "source-over" : "destination-out";
    ctx.globalAlpha = Number(attribute("opacity") ?? 1);
    ctx.lineWidth = width;
    if (width) ctx.stroke(path);
    else ctx.fill(path);
  }
}
