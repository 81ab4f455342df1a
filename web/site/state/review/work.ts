/** All of a review that goes on the shelf. */
import { COLORS } from "../../../core/game/lookup.ts";
import type { Color } from "../../../core/game/types.ts";
import { type Fields, isObject } from "../storage/format.ts";

/** One state of a review's record. */
export interface Version {
  /** The record and its cursor, as a link's payload. */
  link: string;
  /** The ply at which the game was resigned, agreed or lost on time, if the main line goes on. */
  endedAt?: number;
}

export interface Work extends Version {
  /** What Undo brings back, the latest last. */
  past?: Version[];
  /** What Redo brings back, the next last. */
  future?: Version[];
  /** The record as it first opened, by which the same game finds this review again. */
  source?: string;
  /** The side that the user played. */
  player?: Color;
  /** The coach's report, which has a version and a reader of its own. */
  coach?: unknown;
}

/** Takes what is sound from stored fields, and nothing that belongs to one tab alone. */
export function workOf(stored: { link: string }): Work {
  const fields: Fields = stored;
  return {
    ...versionOf(stored),
    past: versionsIn(fields.past),
    future: versionsIn(fields.future),
    source: typeof fields.source === "string" ? fields.source : undefined,
    player: COLORS.find((color) => color === fields.player),
    coach: fields.coach,
  };
}

export function versionOf({ link, endedAt }: { link: string; endedAt?: unknown }): Version {
  return { link, endedAt: typeof endedAt === "number" ? endedAt : undefined };
}

function versionsIn(list: unknown): Version[] {
  const versions = Array.isArray(list) ? list : [];
  return versions.filter((each) => isObject(each) && typeof each.link === "string").map(versionOf);
}
