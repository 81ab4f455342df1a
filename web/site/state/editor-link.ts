/** Links to the editor: `#/editor?v=1&position=v1;wQ@0,0;turn:b&bugs=MP&marks=red:0,0`. */
import type { Mark } from "../../core/game/types.ts";

const VERSION = 1;
/** A colour and a cell, and for an arrow a second cell. */
const MARK = /(green|red|blue|yellow):(-?\d{1,4}),(-?\d{1,4})(?::(-?\d{1,4}),(-?\d{1,4}))?/g;

/** A position's text needs no escaping in a fragment, so the link stays readable. */
export function fragmentFor(
  { position, bugs, marks = [] }: { position: string; bugs: string; marks?: Mark[] },
  grid: string,
): string {
  const all = { v: VERSION, position, bugs, marks: marks.map(writeMark).join(";"), grid };
  const values = Object.entries(all).filter(([, value]) => value);
  return `#/editor?${values.map((pair) => pair.join("=")).join("&")}`;
}

function writeMark({ color, from, to }: Mark): string {
  return `${color}:${from.q},${from.r}${to ? `:${to.q},${to.r}` : ""}`;
}

function readMarks(text: string): Mark[] {
  return [...text.matchAll(MARK)].map(([, color, q, r, toQ, toR]) => ({
    color: color as Mark["color"],
    from: { q: Number(q), r: Number(r) },
    to: toQ === undefined ? undefined : { q: Number(toQ), r: Number(toR) },
  }));
}

/** As the link has them, and not yet checked. */
export interface Linked {
  text: string;
  bugs: string;
  marks: Mark[];
  grid: string;
}

/** Undefined if the link holds no position. The Entomologist's `board=` serves as one. */
export function readLink(params: URLSearchParams): Linked | "newer" | undefined {
  if (Number(params.get("v")) > VERSION) return "newer";
  const text = params.get("position") ?? params.get("board");
  if (text === null) return undefined;
  const marks = readMarks(params.get("marks") ?? "");
  return { text, bugs: params.get("bugs") ?? "", marks, grid: params.get("grid") ?? "" };
}

/** The fragment of a link to the editor, anywhere in a text. */
export function findLink(text: string): string | undefined {
  return /#\/editor\?[\w;:@,&=%+-]+/.exec(text)?.[0];
}
