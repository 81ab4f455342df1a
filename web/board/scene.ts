/** What the board is asked to show. Plain data: the board derives nothing from the rules. */

/** Axial coordinates of pointy-top hexagons: `q` grows east, `r` south-east. */
export interface Cell {
  q: number;
  r: number;
}

export type Color = "white" | "black";

export type Bug =
  "queen" | "ant" | "grasshopper" | "beetle" | "spider" | "mosquito" | "ladybug" | "pillbug";

/** What is printed on a tile. */
export interface Face {
  color: Color;
  bug: Bug;
  /** Which twin this is, from 1; 0 or absent when the bug has none. */
  number?: number;
}

/** A tile that need not be on the table. */
export interface Piece extends Face {
  /** An id such as "wA1". */
  piece: string;
}

export interface Tile extends Piece {
  cell: Cell;
  /** 0 is the ground. */
  level: number;
}

/** "crawl" follows the heights of the stacks. An unknown gait is shown as a crawl. */
export type Gait = "place" | "slide" | "crawl" | "jump" | "throw" | (string & {});

export interface Path {
  gait: Gait;
  /** Origin first. A placement has one cell; a throw is origin, thrower, destination. */
  cells: readonly Cell[];
}

/** A place where the selected piece may go: an empty cell or a stack. */
export interface Target {
  cell: Cell;
  /** "move" when absent. */
  kind?: "move" | "throw";
  thrower?: Cell | null;
}

export type PenColor = "green" | "red" | "blue" | "yellow";

export type MarkKind =
  // Why a move is refused.
  | "refused"
  | "blocker"
  | "cutOff"
  // The parts of a written move.
  | "mover"
  | "reference"
  | "destination"
  // The open sides of a Queen, and her end.
  | "safe"
  | "fillable"
  | "surrounded"
  | "hint"
  | "problem"
  | PenColor;

export type Mark =
  | { kind: MarkKind; cell: Cell }
  /** The two tiles that are too close to pass between. */
  | { kind: "gate"; cells: readonly [Cell, Cell] };

export interface Arrow {
  from: Cell;
  to: Cell;
  /** "green" when absent. */
  color?: PenColor;
  /** Thickness, where 1 is the usual. */
  weight?: number;
  /** Whose move it is, which a dot at its tail shows. */
  side?: Color;
}

export interface Label {
  cell: Cell;
  text: string;
  /** "grid" (the default) is a quiet name in an outlined cell; "side" is a bold side mark. */
  kind?: "grid" | "side";
}

export interface Scene {
  tiles: readonly Tile[];
  /** Ids of the pieces that can move. */
  movable?: readonly string[];
  /** Id of the selected piece, which may be in a hand. */
  selected?: string | null;
  targets?: readonly Target[];
  lastMove?: Path | null;
  /** Id of the stunned piece. */
  stunned?: string | null;
  /** A preview of a move. The tile is drawn on top of whatever its cell holds. */
  ghost?: {
    tile: Face & { cell: Cell; piece?: string; level?: number };
    path?: Path | null;
  } | null;
  /** Tiles that might be placed, each outlined with a pen. */
  suggestions?: readonly { tile: Face & { cell: Cell }; color: PenColor }[];
  marks?: readonly Mark[];
  arrows?: readonly Arrow[];
  labels?: readonly Label[];
  /** A line through two cells. */
  axis?: readonly [Cell, Cell] | null;
  /** Tell twins apart by one to three dots. */
  dots?: boolean;
  /** Cells that the automatic fit includes, besides the hive and one ring around it. */
  frame?: readonly Cell[];
  /** Leave the view as it is, provided that the hive and the frame are in it. */
  steady?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** How the new scene came from the one before. */
export interface Motion {
  piece: string;
  path: Path;
  /** The move is being taken back: `path` is still the move as it was played. */
  reverse?: boolean;
  /** The client point of the hand that a placed tile leaves, or returns to. */
  from?: Point | null;
}
