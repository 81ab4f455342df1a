import { sameCell } from "../../../board/geometry.ts";
import type { Scene } from "../../../board/index.ts";
import type { Cell, Mark, MarkColor } from "../../../core/game/types.ts";

/** Drawing the same thing again rubs it out, or changes its colour if the pen has changed. */
export function toggleMark(marks: Mark[], from: Cell, to: Cell, color: MarkColor): Mark[] {
  const same = marks.find(
    (mark) => sameCell(mark.from, from) && sameCell(mark.to ?? mark.from, to),
  );
  const others = marks.filter((mark) => mark !== same);
  if (same?.color === color) return others;
  return [...others, sameCell(from, to) ? { from, color } : { from, to, color }];
}

/** The colour that modifier keys ask for, as on lichess. */
export function colorOfKeys({ shiftKey, ctrlKey, altKey }: MouseEvent): MarkColor | undefined {
  if (altKey) return shiftKey || ctrlKey ? "yellow" : "blue";
  return shiftKey || ctrlKey ? "red" : undefined;
}

/** For a board without a game, whose picker would add them. */
export function withMarks(scene: Scene, drawn: Mark[]): Scene {
  const rings = drawn.flatMap(({ from, to, color }) => (to ? [] : { kind: color, cell: from }));
  const arrows = drawn.flatMap(({ from, to, color }) => (to ? { from, to, color } : []));
  return { ...scene, marks: [...(scene.marks ?? []), ...rings], arrows };
}
