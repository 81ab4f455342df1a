import { best, CELL_WIDTH, centerOf, rotate } from "./geometry.ts";
import type { Cell } from "./scene.ts";

/**
 * The cell that an arrow key leads to. `heading` is clockwise from the screen's right, and `angle`
 * is the camera's. Where two neighbours lie equally that way, the cursor zigzags along a line.
 */
export function stepCursor(
  from: Cell,
  cells: readonly Cell[],
  heading: number,
  angle: number,
): Cell {
  // In this frame the key points along x.
  const start = rotate(centerOf(from), angle - heading);
  const lean = Math.round(start.y / (CELL_WIDTH / 2)) % 2 === 0 ? 1 : -1;
  const ahead = cells
    .map((cell) => {
      const { x, y } = rotate(centerOf(cell), angle - heading);
      return { cell, forward: x - start.x, aside: y - start.y };
    })
    .filter(({ forward }) => forward > 0.1);
  // Opposite keys see opposite sides, so the parity is flipped for them to retrace the zigzag.
  const side = Math.cos(heading) + Math.sin(heading) > 0 ? lean : -lean;
  const inLine = ahead.filter(({ aside }) => Math.abs(aside) < 1);
  const choice = best(
    inLine.length ? inLine : ahead,
    ({ forward, aside }) => forward + Math.abs(aside) * 0.1 - aside * side * 0.01,
  );
  return choice?.cell ?? from;
}
