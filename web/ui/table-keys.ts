import { sameCell } from "../board/geometry.ts";
import { tileOf } from "../core/game/lookup.ts";
import type { Picker } from "../core/game/picker.ts";
import type { Cell } from "../core/game/types.ts";

/** The letter of a key press, by its position when the layout is not Latin, as in Korean. */
export function letterOf(event: KeyboardEvent): string | undefined {
  if (/^[a-z]$/i.test(event.key)) return event.key.toUpperCase();
  return /^Key([A-Z])$/.exec(event.code)?.[1];
}

/** Selects the tile in hand with this initial. Returns whether there is such a bug. */
export function pickByInitial(picker: Picker, letter: string): boolean {
  const { hands, turn } = picker.session.view.peek();
  const slot = hands.find(({ color, piece }) => color === turn && piece[1] === letter);
  if (slot?.count) picker.select(slot.piece);
  return !!slot;
}

/** The destination after the cursor's, or with nothing selected the next tile that can move. */
export function nextStop(picker: Picker, cursor: Cell | undefined, step: 1 | -1): Cell | undefined {
  const { movable = [], targets = [] } = picker.scene.peek();
  const view = picker.session.view.peek();
  const cells = targets.length
    ? targets.map((target) => target.cell)
    : movable.flatMap((piece) => tileOf(view, piece)?.cell ?? []);
  cells.sort((a, b) => a.r - b.r || a.q - b.q);
  const current = cells.findIndex((cell) => sameCell(cell, cursor));
  return cells.at(current < 0 ? Math.min(step, 0) : (current + step) % cells.length);
}
