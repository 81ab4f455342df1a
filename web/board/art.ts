import ant from "../../crates/diagram/art/ant.svg?raw";
import beetle from "../../crates/diagram/art/beetle.svg?raw";
import colors from "../../crates/diagram/art/colors.txt?raw";
import grasshopper from "../../crates/diagram/art/grasshopper.svg?raw";
import ladybug from "../../crates/diagram/art/ladybug.svg?raw";
import mosquito from "../../crates/diagram/art/mosquito.svg?raw";
import pillbug from "../../crates/diagram/art/pillbug.svg?raw";
import queen from "../../crates/diagram/art/queen.svg?raw";
import spider from "../../crates/diagram/art/spider.svg?raw";
import type { Appearance } from "./options.ts";
import type { Bug, Color, Face, Point } from "./scene.ts";

// crates/diagram/art/README.md describes the subset of SVG that these files use.
const DRAWINGS = { queen, ant, grasshopper, beetle, spider, mosquito, ladybug, pillbug };

type Swatch = Bug | "classic" | "carbon" | "carbon-ink";

/** The colour of a bug, or of a set's tiles, for one player. */
export function swatch(name: Swatch, color: Color): string {
  const row = new RegExp(`^${name} +(\\S+) +(\\S+)`, "m").exec(colors);
  return row?.[color === "white" ? 1 : 2] ?? "gray";
}

/** One path of a drawing: a line if it has a width, and else a fill. */
export interface Stroke {
  data: string;
  width: number;
  opacity: number;
  /** Whether it adds ink. Otherwise it cuts through to the tile. */
  inked: boolean;
}

/** A bug's drawing, which lies within 100 units of the origin. */
export function strokesOf(bug: Bug): Stroke[] {
  return [...DRAWINGS[bug].matchAll(/<path[^>]+>/g)].map(([element]) => {
    const attribute = (name: string): string | undefined =>
      new RegExp(` ${name}="([^"]+)`).exec(element)?.[1];
    return {
      data: attribute("d") ?? "",
      width: Number(attribute("stroke-width") ?? 0),
      opacity: Number(attribute("opacity") ?? 1),
      inked: element.includes("currentColor"),
    };
  });
}

/** What is printed on a tile's face, in table units. */
export interface Print {
  ink: string;
  /** Sixths of a turn, clockwise. */
  sixths: number;
  /** The drawing is scaled, and raised to make room for any dots. */
  scale: number;
  rise: number;
  dots: Point[];
}

export const DOT_RADIUS = 0.068;

/** `numbered` asks for the dots that tell twins apart. */
export function printOf(
  { bug, color, number = 0 }: Face,
  { tileSet, twins = "dots" }: Appearance,
  numbered = false,
): Print {
  const count = numbered && twins === "dots" ? number : 0;
  return {
    ink: swatch(tileSet === "carbon" ? "carbon-ink" : bug, color),
    sixths: twins === "rotation" ? Math.max(0, number - 1) : 0,
    scale: count ? 0.0064 : 0.0072,
    rise: count ? 0.08 : 0,
    dots: Array.from({ length: count }, (_, dot) => ({
      x: (dot - (count - 1) / 2) * 0.19,
      y: 0.68,
    })),
  };
}
