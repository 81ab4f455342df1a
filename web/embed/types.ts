/** The public face of `<hive-board>`. docs/embedding.md explains each part. */
import type {
  Color,
  Ending,
  GameState,
  Move,
  MoveInput,
  PlayResult,
  Refusal,
} from "../core/public/types.ts";

/** Each is also a property, which reads "" while the attribute is absent. */
export interface HiveBoardAttributes {
  mode: "" | "diagram" | "try" | "replay" | "puzzle" | "play" | "guide" | "siege";
  position: string;
  moves: string;
  /** The address of a file of games, in place of `moves`. */
  src: string;
  /** Which game of that file, or of `moves`, from 1. */
  game: string;
  notation: string;
  rules: string;
  ply: string;
  marks: string;
  arrows: string;
  select: string;
  grid: string;
  hands: "" | "shown" | "hidden";
  orientation: "" | "pointy" | "flat";
  theme: "" | "auto" | "light" | "dark";
  tiles: "" | "classic" | "carbon";
  lang: string;
  label: string;
  /** A JSON object of message keys and their texts. */
  messages: string;
  bug: string;
  goal: string;
  /** The ID of one of the site's puzzles, or `daily`. */
  puzzle: string;
  computer: "" | Color;
  level: string;
  /** In pixels. The width is the most that the board takes. */
  width: string;
  height: string;
}

export interface MoveDetail extends Move {
  /** The player, who may have thrown the other's piece. */
  color: Color;
  by: "reader" | "computer" | "script";
  /** After the move, and any pass that it forces. */
  state: GameState;
}

export interface ErrorDetail {
  kind: "attribute" | "load" | "trap" | "engine";
  /** The attribute at fault. */
  attribute?: string;
  /** What the board says. */
  message: string;
}

/** Something that the board has passed over, or cannot make true. It stays in place. */
export interface WarningDetail {
  /** The attribute at fault, or `data-hive-messages`. */
  attribute: string;
  message: string;
}

/** Each event's `detail`. All of them bubble, and cross shadow roots. */
export interface HiveBoardDetails {
  /** The board has opened what its attributes describe. */
  "hive-ready": { state?: GameState };
  "hive-move": MoveDetail;
  /** Another position is shown: after a move, an undo, a reset or a step. */
  "hive-change": { state: GameState };
  "hive-refusal": Refusal;
  "hive-solved": { state: GameState };
  /** The reader has done every position of a `guide`. */
  "hive-lesson": { bug: string };
  "hive-end": Ending & { state: GameState };
  "hive-error": ErrorDetail;
  "hive-warning": WarningDetail;
}

export type HiveBoardEventMap = {
  [Type in keyof HiveBoardDetails]: CustomEvent<HiveBoardDetails[Type]>;
};

export interface HiveBoardElement extends HTMLElement, HiveBoardAttributes {
  /** The position shown. Absent until the board is ready, and where it holds no game. */
  readonly state: GameState | undefined;
  legalMoves(): Move[];
  /** Plays a move as the reader would. A refusal is returned, and not shown. */
  play(move: MoveInput): PlayResult;
  /** Takes back the reader's latest move, or steps back in a replay. */
  undo(): void;
  /** Goes back to what the attributes describe. */
  reset(): void;
  /** The game as PGN, or in a notation. It is "" where the board holds no game. */
  write(notation?: string): string;
}

declare global {
  interface HTMLElementTagNameMap {
    "hive-board": HiveBoardElement;
  }
  interface GlobalEventHandlersEventMap extends HiveBoardEventMap {}
}
