import type { Attempt, Color } from "../../../core/game/types.ts";
import { isObject } from "./web-storage.ts";

export const SAVED_VERSION = 1;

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
  version: typeof SAVED_VERSION;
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

export type Stored =
  | { state: "whole"; game: SavedGame }
  /** Neither is ever changed or overwritten. */
  | { state: "damaged" | "newer"; raw: unknown };

/** Checks the shape of a stored value. Its moves are checked when the game is opened. */
export function inspect(raw: unknown): Stored {
  if (isObject(raw) && Number(raw.version) > SAVED_VERSION) return { state: "newer", raw };
  return isSavedGame(raw) ? { state: "whole", game: raw } : { state: "damaged", raw };
}

export function newGameId(): string {
  // Not randomUUID, which a page served over plain HTTP lacks.
  return crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((id, part) => id + part.toString(36), "");
}

const LATEST_DATE = 8.64e15;

function hasTimes(value: unknown, ...keys: string[]): value is Record<string, unknown> {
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
    raw.version === SAVED_VERSION &&
    typeof raw.id === "string" &&
    typeof raw.pgn === "string" &&
    Array.isArray(raw.undone) &&
    raw.undone.every(isAttempt) &&
    (raw.clock === undefined || hasTimes(raw.clock, "initial", "increment", "white", "black")) &&
    (raw.computer === undefined || isComputer(raw.computer))
  );
}
