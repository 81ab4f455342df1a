/** Reads the attributes whose meaning does not depend on a position. */

import type { Orientation, TileSet } from "../board/index.ts";
import { COLORS } from "../core/game/lookup.ts";
import type { Bug, Color } from "../core/game/types.ts";
import { listOf } from "../core/i18n/text.ts";
import { BadOption } from "../core/public/source.ts";
import type { GameSource } from "../core/public/types.ts";
import type { Attribute, Attributes } from "./attributes.ts";
import { badAttribute } from "./text.ts";
import { notMessages, readMessages } from "./wording.ts";

const MODES = ["diagram", "try", "replay", "puzzle", "play", "guide", "siege"] as const;
/** The counter is what `siege` shows when no game is described. */
export type Mode = (typeof MODES)[number] | "counter";

const BUGS = [
  "queen",
  "beetle",
  "grasshopper",
  "spider",
  "ant",
  "mosquito",
  "ladybug",
  "pillbug",
] as const;
const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8"];
const DEFAULT_LEVEL = 3;

export interface Options {
  mode: Mode;
  source: GameSource;
  /** Which game of several, from 1. */
  game?: number;
  ply: number | "end";
  select: string;
  goal: string;
  puzzle: string;
  bug?: Bug;
  marks: string;
  arrows: string;
  grid: string;
  hands?: "shown" | "hidden";
  orientation?: Orientation;
  tiles?: TileSet;
  label: string;
  computer?: Color;
  level: number;
}

/** Throws a `BadOption`. */
export function readOptions(attributes: Attributes): Options {
  const oneOf = <Value extends string>(name: Attribute, values: readonly Value[]) => {
    const text = attributes[name];
    const value = values.find((each) => each === text.toLowerCase());
    if (text && !value) throw BadOption.expected(name, text, values);
    return value;
  };
  const { position, moves, notation, rules, select, goal, marks, arrows, grid, label } = attributes;
  oneOf("mode", MODES);
  const mode = modeOf(attributes);
  const bug = oneOf("bug", BUGS);
  if (mode === "guide" && !bug) throw missing("bug", BUGS);
  const fallback = goal || position || moves || attributes.src ? "" : "daily";
  const puzzle = attributes.puzzle || (mode === "puzzle" ? fallback : "");
  if (mode === "puzzle" && !goal && !puzzle) throw missing("goal", ["win 2", "move wA1 any"]);
  oneOf("theme", ["auto", "light", "dark"]);
  if (attributes.messages && !readMessages(attributes.messages)) {
    throw notMessages("messages", attributes.messages);
  }
  return {
    ...{ mode, select, goal, puzzle, bug, marks, arrows, grid, label },
    source: { position, moves, notation, rules },
    game: readGame(attributes.game),
    ply: readPly(attributes.ply || (mode === "replay" ? "0" : "end")),
    hands: oneOf("hands", ["shown", "hidden"]),
    orientation: oneOf("orientation", ["pointy", "flat"]),
    tiles: oneOf("tiles", ["classic", "carbon"]),
    computer: oneOf("computer", COLORS),
    level: Number(oneOf("level", LEVELS) ?? DEFAULT_LEVEL),
  };
}

/** The mode that a board names, or else the one that its other attributes imply. */
export function modeOf(attributes: Attributes): Mode {
  const { bug, goal, puzzle, computer, position, rules } = attributes;
  const moves = attributes.moves || attributes.src;
  const named = MODES.find((mode) => mode === attributes.mode.toLowerCase());
  if (named === "siege" && !(position || moves || rules || computer)) return "counter";
  if (named) return named;
  if (bug) return "guide";
  if (goal || puzzle) return "puzzle";
  if (computer) return "play";
  if (moves) return "replay";
  return position ? "diagram" : "play";
}

/** Whether the reader makes moves, and does not only look. */
export function isPlayable({ mode, source }: Options): boolean {
  return mode === "siege" ? !source.moves : ["try", "puzzle", "play"].includes(mode);
}

function readGame(text: string): number | undefined {
  if (!/^([1-9]\d*)?$/.test(text)) throw BadOption.expected("game", text, ["1", "2"]);
  return Number(text) || undefined;
}

function readPly(text: string): Options["ply"] {
  if (text.toLowerCase() === "end") return "end";
  if (/^\d+$/.test(text)) return Number(text);
  throw BadOption.expected("ply", text, ["0", "12", "end"]);
}

function missing(attribute: Attribute, examples: readonly string[]): BadOption {
  return badAttribute(attribute, (t) => t("embed.fault.missing", { examples: listOf(examples) }));
}
