/** Links to the editor: `#/editor?v=1&position=v1;wQ@0,0;turn:b&bugs=MP&marks=red:0,0`. */
import { readMarks, writeMarks } from "../../core/game/names.ts";
import type { Mark } from "../../core/game/types.ts";

const VERSION = 1;

/** A position's text needs no escaping in a fragment, so the link stays readable. */
export function fragmentFor(
  { position, bugs, marks = [] }: { position: string; bugs: string; marks?: Mark[] },
  grid: string,
): string {
  const all = { v: VERSION, position, bugs, marks: writeMarks(marks), grid };
  const values = Object.entries(all).filter(([, value]) => value);
  return `#/editor?${values.map((pair) => pair.join("=")).join("&")}`;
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
