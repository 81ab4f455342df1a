/** The cells, marks and arrows that attributes name. Each reader throws a `BadOption`. */
import type { Arrow, Cell, PenColor, Tile } from "../board/index.ts";
import { findNamed, readWhereabouts } from "../core/game/names.ts";
import { moveSystems } from "../core/game/notations.ts";
import { BadOption, notationNamed } from "../core/public/source.ts";
import type { Options } from "./options.ts";
import { badAttribute } from "./text.ts";

export const PENS: readonly PenColor[] = ["green", "red", "blue", "yellow"];
const CELL_EXAMPLES = ["0,-1", "wQ", "bA1-"];

export interface Drawings {
  marks: { kind: PenColor; cell: Cell }[];
  arrows: Arrow[];
  /** The notation whose cell names are drawn. */
  grid?: string;
  /** What a link in the host's text has drawn, and on which position. */
  cued?: Drawings & { node?: number };
}

/** Splits a list at spaces and semicolons, but not at the spaces round a comma, colon or `>`. */
export function itemsOf(text: string): string[] {
  const spaced = text.replace(/\s+/g, " ");
  return spaced.replace(/ ?([,:>]) ?/g, "$1").match(/[^ ;]+/g) ?? [];
}

/** `q,r`, a piece, or a side of a piece as Standard notation writes it. */
export function readCell(attribute: string, text: string, tiles: readonly Tile[]): Cell {
  const read = readWhereabouts(text);
  if (!read) throw BadOption.expected(attribute, text, CELL_EXAMPLES);
  const { anchor: piece, offset } = read;
  if (!piece) return offset;
  const cell = findNamed(piece, tiles)?.cell;
  if (!cell) throw badAttribute(attribute, (t) => t("embed.fault.noPiece", { piece }));
  return { q: cell.q + offset.q, r: cell.r + offset.r };
}

export function notYet(attribute: string, piece: string): BadOption {
  return badAttribute(attribute, (t) => t("embed.fault.notYet", { piece }));
}

/** What names a tile that is only placed `later` is left out, with a warning. */
export function readDrawings(
  { marks, arrows, grid }: Pick<Options, "marks" | "arrows" | "grid">,
  { now, later }: Record<"now" | "later", readonly Tile[]>,
  warn: (cause: BadOption) => void,
): Drawings {
  const cellOf = (attribute: string, text: string): Cell | undefined => {
    const piece = readWhereabouts(text)?.anchor;
    if (!piece || findNamed(piece, now) || !findNamed(piece, later)) {
      return readCell(attribute, text, now);
    }
    warn(notYet(attribute, piece));
    return undefined;
  };
  return {
    grid: grid ? notationNamed("grid", grid, moveSystems()).id : undefined,
    marks: itemsOf(marks).flatMap((item) => {
      const [place, kind] = splitColor("marks", item);
      const cell = cellOf("marks", place);
      return cell ? { kind, cell } : [];
    }),
    arrows: itemsOf(arrows).flatMap((item) => {
      const [ends, color] = splitColor("arrows", item);
      const [tail, head, extra] = ends.split(">");
      if (!tail || !head || extra !== undefined) {
        throw BadOption.expected("arrows", item, ["wA1>2,-1", "0,0>bQ:red"]);
      }
      const [from, to] = [cellOf("arrows", tail), cellOf("arrows", head)];
      return from && to ? { from, to, color } : [];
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
