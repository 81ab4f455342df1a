import type { Attempt, Color } from "../../../core/game/types.ts";
import { type Fields, isObject } from "./format.ts";
import { Store } from "./store.ts";

/** Times are in milliseconds. */
export interface TimeControl {
  initial: number;
  increment: number;
}

/** `white` and `black` are the times left when the game was saved. */
export interface SavedClock extends TimeControl {
  white: number;
  black: number;
  paused: boolean;
}

export interface Computer {
  color: Color;
  level: number;
}

/** One game in the browser's database. Dates are milliseconds since 1970. */
export interface SavedGame {
  id: string;
  created: number;
  updated: number;
  /** The moves, the rule options, the names and the ending. */
  pgn: string;
  /** The moves that were undone, the next to redo last. */
  undone: Attempt[];
  clock?: SavedClock;
  computer?: Computer;
}

/** Reading checks a game's shape. Its moves are checked when it is opened. */
export const games = new Store<SavedGame>("games", {
  read: (fields) => (isSavedGame(fields) ? fields : undefined),
  content: (game) => game.pgn,
});

const LATEST_DATE = 8.64e15;

function hasTimes(value: unknown, ...keys: string[]): value is Fields {
  const isTime = (time: unknown): boolean =>
    typeof time === "number" && time >= 0 && time <= LATEST_DATE;
  return isObject(value) && keys.every((key) => isTime(value[key]));
}

function isAttempt(move: unknown): boolean {
  if (!isObject(move) || !isObject(move.to)) return false;
  const isCoordinate = (value: unknown): boolean =>
    typeof value === "number" && value === (value | 0);
  return typeof move.piece === "string" && isCoordinate(move.to.q) && isCoordinate(move.to.r);
}

function isComputer(value: unknown): boolean {
  return hasTimes(value, "level") && (value.color === "white" || value.color === "black");
}

function isSavedGame(raw: unknown): raw is SavedGame {
  return (
    hasTimes(raw, "created", "updated") &&
    typeof raw.id === "string" &&
    typeof raw.pgn === "string" &&
    Array.isArray(raw.undone) &&
    raw.undone.every(isAttempt) &&
    (raw.clock === undefined || hasTimes(raw.clock, "initial", "increment", "white", "black")) &&
    (raw.computer === undefined || isComputer(raw.computer))
  );
}
