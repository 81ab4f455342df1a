/** Showing the parts of a written move: its mover, its references and its destination. */
import { withRing } from "../../board/geometry.ts";
import type { Cell, Mark, MarkKind, Scene } from "../../board/index.ts";
import { faceOf } from "../../core/game/lookup.ts";
import { viewAt } from "../../core/game/notations.ts";
import type { Session } from "../../core/game/session.ts";
import type { Entry } from "../../core/game/types.ts";
import { withNotation } from "./overlay.ts";

/**
 * Marks a move's parts. The move at the cursor is marked where it has landed. Any other is shown
 * about to be played in its own position, because its cells mean nothing in this one.
 */
export function withWrittenMove(
  scene: Scene,
  session: Session,
  { node, spelt }: Entry,
  /** The system to teach as well, if any. */
  taught: string | undefined,
): Scene {
  const { piece, from, to, references } = spelt;
  const landed = node === session.view.value.node;
  const after = viewAt(session, node);
  const before = viewAt(session, after.parent ?? node);
  const face = piece && faceOf(before, piece);
  const mark = (kind: MarkKind, cell: Cell | undefined): Mark[] => (cell ? [{ kind, cell }] : []);
  const marks = [
    ...references.flatMap((cell) => mark("reference", cell)),
    ...mark("destination", to),
    ...mark("mover", landed ? to : from),
  ];
  const shown: Scene = landed
    ? { ...scene, marks: [...(scene.marks ?? []), ...marks] }
    : {
        tiles: before.tiles,
        dots: scene.dots,
        ghost: face && to ? { tile: { ...face, cell: to }, path: after.last?.path } : undefined,
        marks,
        // The view keeps still while the pointer runs down the list.
        frame: withRing(scene.tiles.map((tile) => tile.cell)),
      };
  const subject = { node: before.node, lineEnd: after.lineEnd, reference: references[0] };
  return taught ? withNotation(shown, session, taught, subject) : shown;
}
