/** What the board shows to teach a notation. */
import { ORIGIN, sameCell, withRing } from "../../board/geometry.ts";
import type { Cell, Label, Orientation, Scene } from "../../board/index.ts";
import { SIDES } from "../../core/game/lookup.ts";
import { systemOf, teachingAt } from "../../core/game/notations.ts";
import type { Session } from "../../core/game/session.ts";
import { completions } from "../../core/game/typed.ts";
import type { Axis } from "../../core/game/types.ts";

/** Which way up a system's grid must be drawn: give it to the board's options. */
export function orientationFor(notation: string): Orientation | undefined {
  return systemOf(notation).orientation;
}

/** A move of the record that the board is to explain, in place of the next one. */
export interface Subject {
  /** The node at which it was played, and the end of its line. */
  node: number;
  lineEnd: number;
  /** The bug whose sides are marked. */
  reference: Cell | undefined;
}

/** Adds a system's cell names or side marks, and its starting axis, to a scene of a session. */
export function withNotation(
  scene: Scene,
  session: Session,
  notation: string,
  subject?: Subject,
): Scene {
  const { node, lineEnd } = subject ?? session.view.value;
  // A system that turns the game writes even its first moves in the frame that the line ends in.
  const framed = systemOf(notation).rotationFree ? lineEnd : node;
  const occupied = scene.tiles.map((tile) => tile.cell);
  const cells = withRing(occupied.length > 0 ? occupied : [ORIGIN]);
  const { cellNames, sideMarks, axis } = teachingAt(session, framed, notation, cells);
  const labels = cells.flatMap((cell, index): Label[] => {
    const text = cellNames[index];
    return text ? [{ cell, text }] : [];
  });
  if (sideMarks) {
    const reference = subject ? subject.reference : referenceOf(scene, session, notation);
    if (reference) labels.push(...around(reference, sideMarks));
  }
  return { ...scene, labels: [...(scene.labels ?? []), ...labels], axis: axis && lineOf(axis) };
}

/** The reference bug of the move being previewed, or else of the latest move. */
function referenceOf({ ghost }: Scene, session: Session, notation: string): Cell | undefined {
  const { last } = session.view.value;
  const move = ghost
    ? completions(session, notation).find(
        ({ piece, to }) => piece === ghost.tile.piece && sameCell(to, ghost.tile.cell),
      )
    : last && session.entry(last.node, notation)?.spelt;
  return move?.references[0];
}

function around(cell: Cell, marks: string[]): Label[] {
  return SIDES.map(([, q, r], side) => ({
    cell: { q: cell.q + q, r: cell.r + r },
    text: marks[side] ?? "",
    kind: "side",
  }));
}

function lineOf({ origin, direction }: Axis): [Cell, Cell] {
  const [, q, r] = SIDES.find(([side]) => side === direction) ?? SIDES[1];
  return [origin, { q: origin.q + q, r: origin.r + r }];
}
