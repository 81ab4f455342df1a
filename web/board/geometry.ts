import type { Cell, Point, Tile } from "./scene.ts";

/*
 * Table units: a cell's corners are 1 from its centre, and y grows downwards.
 *
 *      (0,-1) (1,-1)
 *   (-1,0) (0,0) (1,0)      neighbours are √3 apart
 *      (-1,1) (0,1)
 */
export const CELL_WIDTH = Math.sqrt(3);
export const SIXTH = Math.PI / 3;
export const ORIGIN: Cell = { q: 0, r: 0 };

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

export const keyOf = (cell: Cell): string => `${cell.q},${cell.r}`;

export const sameCell = (a?: Cell | null, b?: Cell | null): boolean =>
  a?.q === b?.q && a?.r === b?.r;

export const centerOf = ({ q, r }: Cell): Point => ({ x: CELL_WIDTH * (q + r / 2), y: 1.5 * r });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const mix = (a: number, b: number, t: number): number => a + (b - a) * t;

export const between = (a: Point, b: Point, t: number): Point => ({
  x: mix(a.x, b.x, t),
  y: mix(a.y, b.y, t),
});

/** Turns clockwise on the screen. */
export function rotate({ x, y }: Point, angle: number): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The cells and their neighbours, each once. */
export function withRing(cells: readonly Cell[]): Cell[] {
  const ring = cells.flatMap(({ q, r }) => STEPS.map(([dq, dr]) => ({ q: q + dq, r: r + dr })));
  return [...new Map([...cells, ...ring].map((cell) => [keyOf(cell), cell])).values()];
}

/** The item with the lowest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))];
}

export function cellOf({ x, y }: Point): Cell {
  // Of the three cube coordinates, the one that rounding moves most follows from the others.
  const [q, r] = [x / CELL_WIDTH - y / 3, y / 1.5];
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS + q + r)];
  // Adding 0 turns -0 into 0, so that equal cells compare and print alike.
  if (offQ > offR && offQ > offS) return { q: -nearR - nearS + 0, r: nearR + 0 };
  return { q: nearQ + 0, r: (offR > offS ? -nearQ - nearS : nearR) + 0 };
}

/** How far up the screen a tile at this level is drawn. Tall stacks stay clear of neighbours. */
export const liftOf = (level: number): number => 0.7 * (1 - 0.7 ** level);

/** Upper tiles are a little smaller, so that the one below shows its colour. */
export const scaleOf = (level: number): number => 1 - 0.14 * Math.min(level, 1);

const known = new WeakMap<readonly Tile[], Stacks>();

/** The tiles on each cell, ground first. */
export class Stacks {
  readonly #byCell = new Map<string, Tile[]>();

  /** A scene's tiles never change, so they are sorted into stacks once. */
  static of(tiles: readonly Tile[]): Stacks {
    const stacks = known.get(tiles) ?? new Stacks(tiles);
    known.set(tiles, stacks);
    return stacks;
  }

  constructor(tiles: readonly Tile[]) {
    for (const tile of [...tiles].sort((a, b) => a.level - b.level)) {
      this.#byCell.set(keyOf(tile.cell), [...this.at(tile.cell), tile]);
    }
  }

  at(cell: Cell): Tile[] {
    return this.#byCell.get(keyOf(cell)) ?? [];
  }

  top(cell: Cell): Tile | undefined {
    return this.at(cell).at(-1);
  }

  all(): Tile[][] {
    return [...this.#byCell.values()];
  }
}
