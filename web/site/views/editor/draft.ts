/** What the editor works on, and each change to it. The rules judge the result elsewhere. */
import { sameCell } from "../../../board/geometry.ts";
import type { Face } from "../../../board/index.ts";
import { stackAt } from "../../../core/game/lookup.ts";
import { writeInitials } from "../../../core/game/names.ts";
import { readArrangement } from "../../../core/game/open.ts";
import { positionOf, rulesOf, writeLayout } from "../../../core/game/position.ts";
import type { Session } from "../../../core/game/session.ts";
import type {
  Arrangement,
  Bug,
  Cell,
  Expansions,
  Layout,
  Mark,
  PositionError,
  Result,
} from "../../../core/game/types.ts";

export const EXPANSIONS = ["mosquito", "ladybug", "pillbug"] as const;

export interface Draft {
  /** The position's text, as the rules write it. */
  position: string;
  /** The initials of the expansion bugs in play, such as "MP". */
  bugs: string;
  /** Arrows and marks. */
  marks?: Mark[];
}

export const EMPTY: Draft = { position: "v1;turn:w", bugs: "" };

/** The initials, in order, of the expansion bugs that pass a test. */
export function bugsWhere(inPlay: (bug: keyof Expansions) => boolean): string {
  return writeInitials({
    mosquito: inPlay("mosquito"),
    ladybug: inPlay("ladybug"),
    pillbug: inPlay("pillbug"),
  });
}

/** The position at a session's cursor. */
export function draftOf(session: Session): Draft {
  return {
    position: positionOf(session),
    bugs: writeInitials(session.view.peek().rules.expansions),
  };
}

/** Reads any form of a position's text. An expansion bug that is new on the table joins the game. */
export function readDraft(text: string, before: Draft): Result<Draft, PositionError> {
  const rules = rulesOf(before.bugs);
  const read = readArrangement(text, rules);
  if (!read.ok) return read;
  const earlier = readArrangement(before.position, rules);
  const count = (from: typeof earlier, bug: Bug): number =>
    from.ok ? from.value.tiles.filter((tile) => tile.bug === bug).length : 0;
  const bugs = bugsWhere((bug) => rules.expansions[bug] || count(read, bug) > count(earlier, bug));
  // Writing it again parts twins that were given one number.
  return { ok: true, value: { position: writeLayout(read.value), bugs, marks: before.marks } };
}

export function placing(layout: Arrangement, { color, bug }: Face, cell: Cell): Layout {
  return { ...layout, tiles: [...layout.tiles, { color, bug, cell }] };
}

/** Moves the top tile of a cell. */
export function moving(layout: Arrangement, from: Cell, to: Cell): Layout {
  const [top] = stackAt(layout.tiles, from);
  if (!top || sameCell(from, to)) return layout;
  const others = layout.tiles.filter((tile) => tile !== top);
  return { ...layout, tiles: [...others, { ...top, cell: to }] };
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
