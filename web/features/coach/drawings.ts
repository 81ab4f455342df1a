/** What the coach draws on the board. */
import { sameCell } from "../../board/geometry.ts";
import type { Scene } from "../../board/index.ts";
import type { EngineMove, Line } from "../../core/engine/index.ts";
import type { Note } from "./game-review.ts";

/** The best line's pen comes first. Their widths tell them apart as well as their colours. */
export const PENS = [
  { color: "green", weight: 1.15 },
  { color: "blue", weight: 0.75 },
  { color: "yellow", weight: 0.45 },
] as const;

export function drawLines(scene: Scene, lines: readonly Line[]): Scene {
  // The best is drawn last, on top.
  return PENS.reduceRight((under, pen, rank) => drawMove(under, lines[rank]?.moves[0], pen), scene);
}

/** The better move, and the tile or the cell that the first reason names. */
export function drawNote(scene: Scene, { best, reasons }: Note): Scene {
  const named = reasons.find((reason) => "cell" in reason);
  const marks = named ? [{ kind: "problem" as const, cell: named.cell }] : [];
  return drawMove({ ...scene, marks: [...(scene.marks ?? []), ...marks] }, best.moves[0], PENS[0]);
}

/** An arrow, or for a tile from the hand a ring with the tile's name. */
function drawMove(scene: Scene, move: EngineMove | undefined, pen: (typeof PENS)[number]): Scene {
  if (!move) return scene;
  const { piece, from, to } = move;
  if (from) return { ...scene, arrows: [...(scene.arrows ?? []), { from, to, ...pen }] };
  const others = scene.labels?.filter(({ cell }) => !sameCell(cell, to)) ?? [];
  return {
    ...scene,
    marks: [...(scene.marks ?? []), { kind: pen.color, cell: to }],
    labels: [...others, { cell: to, text: piece, kind: "side" }],
  };
}
