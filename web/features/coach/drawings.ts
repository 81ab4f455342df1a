/** What the engine, the coach and the explorer draw on the board. */
import { sameCell } from "../../board/geometry.ts";
import type { Scene } from "../../board/index.ts";
import type { EngineMove } from "../../core/engine/index.ts";
import { faceOf } from "../../core/game/lookup.ts";
import type { Color, View } from "../../core/game/types.ts";
import type { Note } from "./game-review.ts";

/** The best line's pen comes first. Their widths tell them apart as well as their colours. */
export const PENS = [
  { color: "green", weight: 1.15 },
  { color: "blue", weight: 0.75 },
  { color: "yellow", weight: 0.45 },
  { color: "yellow", weight: 0.35 },
  { color: "yellow", weight: 0.25 },
] as const;

type Pen = (typeof PENS)[number];

/** The reasons whose cell is the better move's own, and is drawn already. */
const AT_BEST = new Set(["missesAttack", "missesPlacement"]);

/** Moves to choose from, the best first. */
export function drawMoves(
  scene: Scene,
  view: View,
  moves: readonly (EngineMove | undefined)[],
): Scene {
  // The best is drawn last, on top.
  return PENS.reduceRight(
    (under, pen, rank) => drawMove(under, view, view.turn, moves[rank], pen),
    scene,
  );
}

/** The better move, and the tile or the cell that the first reason names. */
export function drawNote(scene: Scene, view: View, { best, reasons, color }: Note): Scene {
  const named = reasons
    .filter((reason) => "cell" in reason)
    .find(({ reason }) => !AT_BEST.has(reason));
  const marks = named ? [{ kind: "problem" as const, cell: named.cell }] : [];
  return drawMove(
    { ...scene, marks: [...(scene.marks ?? []), ...marks] },
    view,
    color,
    best.moves[0],
    PENS[0],
  );
}

/** An arrow, or for a tile from the hand its ghost. */
function drawMove(
  scene: Scene,
  view: View,
  side: Color,
  move: EngineMove | undefined,
  pen: Pen,
): Scene {
  if (!move) return scene;
  const { from, to } = move;
  if (from) return { ...scene, arrows: [...(scene.arrows ?? []), { from, to, side, ...pen }] };
  const face = faceOf(view, move.piece);
  if (!face) return scene;
  // Two ghosts on one cell would hide each other, and the better comes later.
  const others = scene.suggestions?.filter(({ tile }) => !sameCell(tile.cell, to)) ?? [];
  const tile = { color: face.color, bug: face.bug, cell: to };
  return { ...scene, suggestions: [...others, { tile, color: pen.color }] };
}
