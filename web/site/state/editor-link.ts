/** Links to the editor: `#/editor?v=1&position=v1;wQ@0,0;turn:b&bugs=MP&grid=lima`. */

const VERSION = 1;

/** A position's text needs no escaping in a fragment, so the link stays readable. */
export function fragmentFor(
  { position, bugs }: { position: string; bugs: string },
  grid: string,
): string {
  const values = Object.entries({ v: VERSION, position, bugs, grid }).filter(([, value]) => value);
  return `#/editor?${values.map((pair) => pair.join("=")).join("&")}`;
}

/** As the link has them, and not yet checked. */
export interface Linked {
  text: string;
  bugs: string;
  grid: string;
}

/** Undefined if the link holds no position. The Entomologist's `board=` serves as one. */
export function readLink(params: URLSearchParams): Linked | "newer" | undefined {
  if (Number(params.get("v")) > VERSION) return "newer";
  const text = params.get("position") ?? params.get("board");
  if (text === null) return undefined;
  return { text, bugs: params.get("bugs") ?? "", grid: params.get("grid") ?? "" };
}

/** The fragment of a link to the editor, anywhere in a text. */
export function findLink(text: string): string | undefined {
  return /#\/editor\?[\w;:@,&=%+-]+/.exec(text)?.[0];
}
