/** How this side of a game at a distance is stored, as part of its saved game. */
import * as v from "valibot";
import type { RemoteSide } from "../../../core/game/remote.ts";
import { type Fields, isObject } from "./format.ts";
import { COLOR, COUNT } from "./schemas.ts";

const KEY = v.pipe(v.string(), v.hexadecimal(), v.length(64));

/** What an online game needs to reach its relays. */
const ROOM = v.object({
  /** Both players and any watchers have it. */
  secret: v.string(),
  /** The secret key that signs for this seat, made for this game and its rematches alone. */
  seatKey: KEY,
  relays: v.array(v.string()),
});
export type Room = v.InferOutput<typeof ROOM>;

export type ByLink = RemoteSide & { room?: Room };
export type OnlineSide = RemoteSide & { room: Room };

export function isOnline(side: ByLink | undefined): side is OnlineSide {
  return !!side?.room;
}

/** The times that letters carry belong to the clock, and change with every one. */
export function isSameSide(a: ByLink, b: ByLink): boolean {
  const state = (side: ByLink): string =>
    JSON.stringify(v.parse(BY_LINK, side), (key, value) =>
      key === "timeLeft" ? undefined : value,
    );
  return state(a) === state(b);
}

const STATUS = v.object({
  count: COUNT,
  heard: COUNT,
  message: v.string(),
  said: COUNT,
  offer: v.optional(
    v.object({
      kind: v.picklist(["draw", "takeBack", "acceptance"]),
      count: COUNT,
      open: v.boolean(),
    }),
  ),
  answered: v.optional(COUNT),
  takeBacks: COUNT,
  backTo: v.optional(COUNT),
  closed: v.boolean(),
  timeLeft: v.optional(COUNT),
  key: v.optional(KEY),
  peer: v.optional(KEY),
});

export const BY_LINK: v.GenericSchema<unknown, ByLink> = v.object({
  game: COUNT,
  round: COUNT,
  seat: COLOR,
  mine: STATUS,
  theirs: STATUS,
  theirPly: v.optional(COUNT),
  message: v.optional(v.object({ text: v.string(), ply: v.optional(COUNT) })),
  stage: v.picklist(["draft", "sent", "amended"]),
  unsure: v.optional(v.boolean()),
  watching: v.optional(v.boolean()),
  room: v.optional(ROOM),
});

/** The migration of a saved game whose links counted nothing, and said only an offer and a message. */
export function withCounts(game: Fields): Fields {
  if (!isObject(game.byLink)) return game;
  const { mine, theirs, closed = false, declined, stage, ...identity } = game.byLink;
  if (!isObject(mine) || !isObject(theirs)) return game;
  const status = ({ offersDraw, message }: Fields): Fields => ({
    ...{ count: 0, heard: 0, said: 0, takeBacks: 0, message, closed },
    ...(offersDraw ? { offer: { kind: "draw", count: 0, open: true } } : {}),
  });
  const byLink = {
    ...identity,
    mine: { ...status(mine), ...(declined ? { answered: 0 } : {}) },
    theirs: status(theirs),
    ...(theirs.message ? { message: { text: theirs.message } } : {}),
    stage: closed ? "sent" : (stage ?? "draft"),
  };
  return { ...game, byLink };
}
