import * as v from "valibot";
import { inspect, matching, stamped, wholeOf } from "./format.ts";
import { BY_LINK, withCounts } from "./saved-side.ts";
import { ATTEMPT, COLOR, COUNT, TIME } from "./schemas.ts";
import { Store } from "./store.ts";

const AMOUNT = v.pipe(v.number(), v.finite(), v.minValue(0));
const FLAG = v.optional(v.boolean());

const ALLOWANCE = v.object({ initial: TIME, increment: TIME });
export type Allowance = v.InferOutput<typeof ALLOWANCE>;

const TIME_CONTROL = v.object({
  ...ALLOWANCE.entries,
  /** Black's, where it is not the same as White's. */
  odds: v.optional(ALLOWANCE),
});
export type TimeControl = v.InferOutput<typeof TIME_CONTROL>;

/** `white` and `black` are the times left when the game was saved. */
export const CLOCK = v.object({
  ...TIME_CONTROL.entries,
  white: TIME,
  black: TIME,
  paused: v.fallback(v.boolean(), false),
});
export type SavedClock = v.InferOutput<typeof CLOCK>;

const COMPUTER = v.object({
  color: COLOR,
  level: AMOUNT,
  /** The level with its tenths, when it follows the player's rating. */
  strength: v.optional(AMOUNT),
});
export type Computer = v.InferOutput<typeof COMPUTER>;

/** A match of several games, as it stood before this one. Each game's point is won or halved. */
const SERIES = v.object({
  /** The same in each of its games. Older saved games have none. */
  id: v.optional(v.string()),
  bestOf: COUNT,
  /** The points of whoever has that colour in this game. */
  white: AMOUNT,
  black: AMOUNT,
});
export type Series = v.InferOutput<typeof SERIES>;

/** What two people have agreed to play by. */
const TERMS = v.object({
  /** A match: no help or analysis until it ends, and take-backs only by consent. */
  fair: FLAG,
  /** The one seat that has help, in a match or not. */
  helped: v.optional(COLOR),
  series: v.optional(SERIES),
});
export type Terms = v.InferOutput<typeof TERMS>;

/** One game in the browser's database. */
const GAME = v.object({
  ...TERMS.entries,
  id: v.string(),
  created: TIME,
  updated: TIME,
  /** The moves, the rule options, the names and the ending. */
  pgn: v.string(),
  /** The moves that were undone, the next to redo last. */
  undone: v.array(ATTEMPT),
  /** They were taken back by agreement, so each needs its player's word to be redone. */
  withdrawn: FLAG,
  /** The offers that their players have made since they last moved. */
  asked: v.optional(v.array(v.object({ kind: v.picklist(["draw", "takeBack"]), by: COLOR }))),
  /** For Play on: how many plies were there before the players' own. */
  playedFrom: v.optional(COUNT),
  /** Who sits at the near edge, in a game between people. White when absent. */
  near: v.optional(COLOR),
  clock: v.optional(CLOCK),
  computer: v.optional(COMPUTER),
  /** Set for a game against the computer from the first move. Any help makes it false. */
  rated: FLAG,
  byLink: v.optional(BY_LINK),
});
export type SavedGame = v.InferOutput<typeof GAME>;

/** Reading checks a game's shape. Its moves are checked when it is opened. */
export const games = new Store<SavedGame>("games", {
  migrations: [(fields) => fields, withCounts],
  read: matching(GAME),
  content: (game) => game.pgn,
});

/**
 * Changes a stored game but not its record, so it neither makes a copy nor brings back a deleted
 * game. Resolves with the game if `amend` changed it.
 */
export function amendGame(
  id: IDBValidKey,
  amend: (game: SavedGame) => Partial<Omit<SavedGame, "id" | "pgn">> | undefined,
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

/** Stores a game in place of an earlier state. Resolves with false if that is no longer stored. */
export function replaceGame(before: SavedGame, after: SavedGame): Promise<boolean> {
  return games.change(before.id, async (table) => {
    const game = wholeOf(inspect(games.format, await table.get(before.id)));
    const unchanged = game?.updated === before.updated && game.pgn === before.pgn;
    if (unchanged) await table.put(stamped(games.format, after));
    return unchanged;
  });
}

/** Stops a stored game's clock at the times last saved, in every tab. */
export async function pauseStored(id: IDBValidKey): Promise<void> {
  await amendGame(id, ({ clock }) =>
    clock && !clock.paused ? { clock: { ...clock, paused: true } } : undefined,
  );
}
