import type { Attempt, Color } from "../../../core/game/types.ts";
import { type Fields, inspect, isObject, stamped, wholeOf } from "./format.ts";
import { Store } from "./store.ts";

/** Times are in milliseconds. */
export interface Allowance {
  initial: number;
  increment: number;
}

export interface TimeControl extends Allowance {
  /** Black's, where it is not the same as White's. */
  odds?: Allowance;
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
  /** The level with its tenths, when it follows the player's rating. */
  strength?: number;
}

/** A match of several games, as it stood before this one. Each game's point is won or halved. */
export interface Series {
  /** The same in each of its games. Older saved games have none. */
  id?: string;
  bestOf: number;
  /** The points of whoever has that colour in this game. */
  white: number;
  black: number;
}

/** What two people have agreed to play by. */
export interface Terms {
  /** A match: no help or analysis until it ends, and take-backs only by consent. */
  fair?: boolean;
  /** The one seat that has help, in a match or not. */
  helped?: Color;
  series?: Series;
}

export interface Remarks {
  offersDraw: boolean;
  message: string;
}

/** This side of a game by link. */
export interface ByLink {
  /** With `round`, it names the game on both sides. */
  game: number;
  round: number;
  seat: Color;
  /** What the next link says, and what the friend's latest said. */
  mine: Remarks;
  theirs: Remarks;
  /** Whether the link has left the page, and whether it has changed since. */
  stage: "draft" | "sent" | "amended";
  /** The friend's offer has been turned down. */
  declined?: boolean;
  /** The friend's link ended the game. */
  closed?: boolean;
}

/** One game in the browser's database. Dates are milliseconds since 1970. */
export interface SavedGame extends Terms {
  id: string;
  created: number;
  updated: number;
  /** The moves, the rule options, the names and the ending. */
  pgn: string;
  /** The moves that were undone, the next to redo last. */
  undone: Attempt[];
  /** They were taken back by agreement, so each needs its player's word to be redone. */
  withdrawn?: boolean;
  /** The offers that their players have made since they last moved. */
  asked?: { kind: "draw" | "takeBack"; by: Color }[];
  /** For Play on: how many plies were there before the players' own. */
  playedFrom?: number;
  /** Who sits at the near edge, in a game between people. White when absent. */
  near?: Color;
  clock?: SavedClock;
  computer?: Computer;
  /** Set for a game against the computer from the first move. Any help makes it false. */
  rated?: boolean;
  byLink?: ByLink;
}

/** Reading checks a game's shape. Its moves are checked when it is opened. */
export const games = new Store<SavedGame>("games", {
  migrations: [(fields) => fields],
  // The first release would save such a game again without its terms, so it must not open one.
  oldestVersion: ({ fair, helped, series, clock, byLink }) =>
    fair || helped || series || clock?.odds || byLink ? undefined : 1,
  read: (fields) => (isSavedGame(fields) ? fields : undefined),
  content: (game) => game.pgn,
});

/**
 * Changes a stored game's clock and nothing else, so it neither makes a copy nor brings back a
 * deleted game. Resolves with the game if `amend` changed it.
 */
export function amendClock(
  id: IDBValidKey,
  amend: (game: SavedGame) => Partial<Pick<SavedGame, "clock" | "updated">> | undefined,
): Promise<SavedGame | undefined> {
  return games.change(id, async (table) => {
    const game = wholeOf(inspect(games.format, await table.get(id)));
    const changes = game && amend(game);
    if (!game || !changes) return undefined;
    const amended = { ...game, ...changes };
    await table.put(stamped(games.format, amended));
    return amended;
  });
}

/** Stops a stored game's clock at the times last saved, in every tab. */
export async function pauseStored(id: IDBValidKey): Promise<void> {
  await amendClock(id, ({ clock }) =>
    clock && !clock.paused ? { clock: { ...clock, paused: true } } : undefined,
  );
}

const LATEST_DATE = 8.64e15;

function hasTimes(value: unknown, ...keys: string[]): value is Fields {
  const isTime = (time: unknown): boolean =>
    typeof time === "number" && time >= 0 && time <= LATEST_DATE;
  return isObject(value) && keys.every((key) => isTime(value[key]));
}

export function isAttempt(move: unknown): boolean {
  if (!isObject(move) || !isObject(move.to)) return false;
  const isCoordinate = (value: unknown): boolean =>
    typeof value === "number" && value === (value | 0);
  return typeof move.piece === "string" && isCoordinate(move.to.q) && isCoordinate(move.to.r);
}

function isComputer(value: unknown): boolean {
  return (
    hasTimes(value, "level") &&
    isColor(value.color) &&
    (!value.strength || hasTimes(value, "strength"))
  );
}

export function isClock(value: unknown): value is SavedClock {
  return (
    hasTimes(value, "initial", "increment", "white", "black") &&
    (value.odds === undefined || hasTimes(value.odds, "initial", "increment"))
  );
}

function isByLink(value: unknown): boolean {
  const isCount = (count: unknown): boolean => count === Number(count) >>> 0;
  const areRemarks = (remarks: unknown): boolean =>
    isObject(remarks) &&
    typeof remarks.offersDraw === "boolean" &&
    typeof remarks.message === "string";
  return (
    isObject(value) &&
    isColor(value.seat) &&
    [value.game, value.round].every(isCount) &&
    [value.mine, value.theirs].every(areRemarks)
  );
}

function isColor(value: unknown): boolean {
  return value === "white" || value === "black";
}

function isSavedGame(raw: unknown): raw is SavedGame {
  return (
    hasTimes(raw, "created", "updated") &&
    typeof raw.id === "string" &&
    typeof raw.pgn === "string" &&
    Array.isArray(raw.undone) &&
    raw.undone.every(isAttempt) &&
    (raw.asked === undefined || (Array.isArray(raw.asked) && raw.asked.every(isObject))) &&
    (raw.near === undefined || isColor(raw.near)) &&
    (raw.helped === undefined || isColor(raw.helped)) &&
    (raw.series === undefined || hasTimes(raw.series, "bestOf", "white", "black")) &&
    (raw.byLink === undefined || isByLink(raw.byLink)) &&
    (raw.clock === undefined || isClock(raw.clock)) &&
    (raw.computer === undefined || isComputer(raw.computer))
  );
}
