/** What the editor works on, and each change to it. The rules judge the result elsewhere. */
import { sameCell } from "../../../board/geometry.ts";
import type { Face } from "../../../board/index.ts";
import { stackAt } from "../../../core/game/lookup.ts";
import { readArrangement } from "../../../core/game/open.ts";
import { presets } from "../../../core/game/session.ts";
import type { Arrangement, Cell, PositionError, Result, Rules } from "../../../core/game/types.ts";

export const EXPANSIONS = ["mosquito", "ladybug", "pillbug"] as const;

export interface Draft {
  /** The position's text, as the rules write it. */
  position: string;
  /** The initials of the expansion bugs in play, such as "MP". */
  bugs: string;
}

export const EMPTY: Draft = { position: "v1;turn:w", bugs: "" };

export const initialOf = (name: string): string => name.charAt(0).toUpperCase();

/** The initials, in order, of the expansion bugs that pass a test. */
export function bugsWhere(inPlay: (bug: (typeof EXPANSIONS)[number]) => boolean): string {
  return EXPANSIONS.filter(inPlay).map(initialOf).join("");
}

export function rulesOf(bugs: string): Rules {
  const has = (initial: string): boolean => bugs.toUpperCase().includes(initial);
  const expansions = { mosquito: has("M"), ladybug: has("L"), pillbug: has("P") };
  return { ...presets().classic, expansions };
}

/** Reads any form of a position's text. An expansion bug that is new on the table joins the game. */
export function readDraft(text: string, before: Draft): Result<Draft, PositionError> {
  const rules = rulesOf(before.bugs);
  const typed = readArrangement(text, rules);
  // Writing it again parts twins that were given one number.
  const read = typed.ok ? readArrangement(textOf(typed.value), rules) : typed;
  if (!read.ok) return read;
  const count = (position: string, bug: string): number => position.split(initialOf(bug)).length;
  const position = read.value.text;
  const bugs = bugsWhere(
    (bug) => rules.expansions[bug] || count(position, bug) > count(before.position, bug),
  );
  return { ok: true, value: { position, bugs } };
}

/** Tiles in the order in which they are stacked. A tile without a number takes the lowest free. */
export interface Layout extends Pick<Arrangement, "turn" | "lastMoved"> {
  tiles: { piece: string; cell: Cell }[];
}

export function textOf({ tiles, turn, lastMoved }: Layout): string {
  const written = tiles.map(({ piece, cell }, index) => {
    const repeated = tiles.findIndex((other) => other.piece === piece) < index;
    return `${repeated ? piece.slice(0, 2) : piece}@${cell.q},${cell.r}`;
  });
  return [...written, `turn:${turn}`, ...(lastMoved ? [`last:${lastMoved}`] : [])].join(";");
}

export function placing(layout: Arrangement, { color, bug }: Face, cell: Cell): Layout {
  const piece = color.charAt(0) + initialOf(bug);
  return { ...layout, tiles: [...layout.tiles, { piece, cell }] };
}

/** Moves the top tile of a cell. */
export function moving(layout: Arrangement, from: Cell, to: Cell): Layout {
  const [top] = stackAt(layout.tiles, from);
  if (!top || sameCell(from, to)) return layout;
  const others = layout.tiles.filter((tile) => tile !== top);
  return { ...layout, tiles: [...others, { piece: top.piece, cell: to }] };
}

/** Removes the top tile of a cell. */
export function removing(layout: Arrangement, cell: Cell): Layout {
  const [top] = stackAt(layout.tiles, cell);
  return {
    ...layout,
    tiles: layout.tiles.filter((tile) => tile !== top),
    lastMoved: layout.lastMoved === top?.piece ? undefined : layout.lastMoved,
  };
}
