import type { Cell, Tile } from "./scene.ts";

/** "flat" is the pointy picture turned 30 degrees anticlockwise. Bugs stay upright. */
export type Orientation = "pointy" | "flat";
export type TileSet = "classic" | "carbon";
/** How twins are told apart. Dots show only in a scene that asks for them. */
export type Twins = "dots" | "rotation" | "none";

/** CSS pixels at each edge that the automatic fit keeps clear. */
export interface Insets {
  top?: number;
  right?: number;
  bottom?: number;
  left?: number;
}

/** `imprecise` means that a finger came down between two destinations. */
export type Gesture =
  | { type: "tap"; cell: Cell; imprecise: boolean }
  | { type: "dragStart"; piece: string }
  /** `cell` is null off the board, and when the drag was interrupted. */
  | { type: "drop"; piece: string; cell: Cell | null; imprecise: boolean }
  | { type: "hover"; cell: Cell | null }
  | { type: "cursor"; cell: Cell }
  | { type: "cancel" }
  /** `fitted` turns false when the user pans or zooms, and true again on `fit()`. */
  | { type: "view"; fitted: boolean }
  /** The table will come to rest at this angle, in radians clockwise. */
  | { type: "turn"; angle: number }
  /** `from` equals `to` for a mark. */
  | { type: "draw"; from: Cell; to: Cell };

export interface Appearance {
  orientation?: Orientation;
  tileSet?: TileSet;
  twins?: Twins;
  /** Whether the table behind the board is dark. */
  dark?: boolean;
}

export interface BoardOptions extends Appearance {
  insets?: Insets;
  /** The widest that the automatic fit makes a cell, in CSS pixels. 112 when absent. */
  maxTileSize?: number;
  /** False makes a picture that takes no input and no focus. */
  interactive?: boolean;
  /** Leave scrolling to the page: only a drag that starts on a movable tile is taken. */
  guest?: boolean;
  /** Every drag and tap draws, as the right button does. */
  annotating?: boolean;
  /** "onceActive" leaves the arrow keys alone until Enter or Space shows the cursor. */
  arrowKeys?: "always" | "onceActive";
  /** Which top tiles may be picked up. When absent: all, or for a guest the movable ones. */
  canDrag?: (tile: Tile) => boolean;
  onGesture?: (gesture: Gesture) => void;
}
