import { swatch } from "./art.ts";
import type { Appearance, TileSet, Twins } from "./options.ts";

/** Each is the custom property `--hive-NAME`: on a light table, on a dark one, in forced colours. */
const PALETTE = {
  ink: ["#3a352c", "#e9e4d8", "CanvasText"],
  paper: ["#fffdf7", "#17191c", "Canvas"],
  accent: ["#0b8a6b", "#4be3b4", "Highlight"],
  throw: ["#8a45d6", "#cba6ff", "LinkText"],
  last: ["#d67d00", "#ffb02e", "CanvasText"],
  danger: ["#d92d33", "#ff8f88", "CanvasText"],
  green: ["#1f8f3d", "#62dc80"],
  red: ["#d92d33", "#ff8f88"],
  blue: ["#1f6fdb", "#85bdff"],
  yellow: ["#c78d00", "#f7cf3c"],
} as const;

export type Hue = keyof typeof PALETTE;

export interface Theme extends Record<Hue, string> {
  /** The tiles: `--hive-white-tile` and `--hive-black-tile`. */
  white: string;
  black: string;
  tileSet: TileSet;
  twins: Twins;
  dark: boolean;
  contrast: boolean;
}

export const FORCED_COLORS = "(forced-colors: active)";
export const MORE_CONTRAST = "(prefers-contrast: more)";

export function readTheme(canvas: HTMLCanvasElement, appearance: Appearance): Theme {
  const { dark = false, tileSet = "classic", twins = "dots" } = appearance;
  const forced = matchMedia(FORCED_COLORS).matches;
  const computed = getComputedStyle(canvas);
  canvas.style.forcedColorAdjust = "none";
  canvas.style.transitionProperty = "none";

  const read = (name: string, fallback: string, system?: string): string => {
    const value = (forced && system) || computed.getPropertyValue(`--hive-${name}`);
    if (!value || !CSS.supports("color", value)) return fallback;
    // A canvas cannot resolve light-dark() and the like, but its element can.
    canvas.style.color = value;
    return computed.color || fallback;
  };
  const hues = Object.entries(PALETTE).map(([name, [onLight, onDark, system]]) => [
    name,
    read(name, dark ? onDark : onLight, system),
  ]);
  return {
    ...(Object.fromEntries(hues) as Record<Hue, string>),
    white: read("white-tile", swatch(tileSet, "white")),
    black: read("black-tile", swatch(tileSet, "black")),
    tileSet,
    twins,
    dark,
    contrast: forced || matchMedia(MORE_CONTRAST).matches,
  };
}
