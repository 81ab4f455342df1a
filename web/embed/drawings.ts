/** The cells, marks and arrows that attributes name. Each reader throws a `BadOption`. */
import type { Arrow, Cell, PenColor, Tile } from "../board/index.ts";
import { moveSystems } from "../core/game/notations.ts";
import { BadOption, notationNamed } from "../core/public/source.ts";
import type { Options } from "./options.ts";
import { badAttribute } from "./text.ts";

const PENS: readonly PenColor[] = ["green", "red", "blue", "yellow"];
const CELL_EXAMPLES = ["0,-1", "wQ", "bA1-"];

/** The steps of Standard notation's marks, when they follow a piece. Before it they are reversed. */
const STEPS: Readonly<Record<string, Cell>> = {
  "-": { q: 1, r: 0 },
  "/": { q: 1, r: -1 },
  "\\": { q: 0, r: 1 },
};

export interface Drawings {
  marks: { kind: PenColor; cell: Cell }[];
  arrows: Arrow[];
  /** The notation whose cell names are drawn. */
  grid?: string;
}

/** Whether a name such as `wA2`, or `wA` for any twin, fits a piece. */
export function fits(name: string, piece: string): boolean {
  return piece.toLowerCase().startsWith(name.toLowerCase());
}

export function isPieceName(text: string): boolean {
  return /^[wb]([qmlp]|[sb][12]?|[ga][123]?)$/i.test(text);
}

/** Splits a list at spaces and semicolons, but not at the spaces round a comma, colon or `>`. */
export function itemsOf(text: string): string[] {
  const spaced = text.replace(/\s+/g, " ");
  return spaced.replace(/ ?([,:>]) ?/g, "$1").match(/[^ ;]+/g) ?? [];
}

/** `q,r`, a piece, or a side of a piece as Standard notation writes it. */
export function readCell(attribute: string, text: string, tiles: readonly Tile[]): Cell {
  const [, q, r] = /^([-+]?\d{1,3}),([-+]?\d{1,3})$/.exec(text) ?? [];
  if (q && r) return { q: Number(q), r: Number(r) };
  const [, before = "", piece = "", after = ""] = /^([-/\\]?)(\w+)([-/\\]?)$/.exec(text) ?? [];
  if (!isPieceName(piece) || (before && after)) {
    throw BadOption.expected(attribute, text, CELL_EXAMPLES);
  }
  const cell = tiles.find((tile) => fits(piece, tile.piece))?.cell;
  if (!cell) throw badAttribute(attribute, (t) => t("embed.fault.noPiece", { piece }));
  const step = STEPS[before || after] ?? { q: 0, r: 0 };
  const sign = before ? -1 : 1;
  return { q: cell.q + sign * step.q, r: cell.r + sign * step.r };
}

export function readDrawings({ marks, arrows, grid }: Options, tiles: readonly Tile[]): Drawings {
  return {
    grid: grid ? notationNamed("grid", grid, moveSystems()).id : undefined,
    marks: itemsOf(marks).map((item) => {
      const [cell, kind] = splitColor("marks", item);
      return { kind, cell: readCell("marks", cell, tiles) };
    }),
    arrows: itemsOf(arrows).map((item) => {
      const [ends, color] = splitColor("arrows", item);
      const [from, to, extra] = ends.split(">");
      if (!from || !to || extra !== undefined) {
        throw BadOption.expected("arrows", item, ["wA1>2,-1", "0,0>bQ:red"]);
      }
      return { from: readCell("arrows", from, tiles), to: readCell("arrows", to, tiles), color };
    }),
  };
}

function splitColor(attribute: string, item: string): [string, PenColor] {
  const [rest = "", ...names] = item.split(":");
  const name = names.join(":") || "green";
  const color = PENS.find((pen) => pen === name.toLowerCase());
  if (!color) throw BadOption.expected(attribute, name, PENS);
  return [rest, color];
}
