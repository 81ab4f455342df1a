/** A review as plain data. Nothing changes one: an edit makes another. */
import { COLORS } from "../../../core/game/lookup.ts";
import type { Color, Note, RecordError } from "../../../core/game/types.ts";
import { type Fields, isObject } from "../storage/format.ts";

const MOST_STEPS = 100;
/** The history of a very large record is shorter, so that storage still takes it. */
const MOST_CHARACTERS = 500_000;

/** One state of a review's record. */
export interface Version {
  /** The record and its cursor, as a link's payload. */
  readonly link: string;
  /** The ply at which the game was resigned, agreed or lost on time, if the main line goes on. */
  readonly endedAt?: number;
}

/** What is saved of a review. */
export interface Content extends Version {
  /** What Undo brings back, the latest last. */
  readonly past?: Version[];
  /** What Redo brings back, the next last. */
  readonly future?: Version[];
  /** The record as it first opened, by which the same game finds this review again. */
  readonly source?: string;
  /** The side that the user played. */
  readonly player?: Color;
  /** How many plies were there before the user took the game over. */
  readonly playedFrom?: number;
  /** The coach's report, which has a version and a reader of its own. */
  readonly coach?: unknown;
}

export interface ReviewState extends Content {
  /** Where it is saved, and the record last saved there, once it has been changed or judged. */
  readonly kept?: { id: string; link: string };
  /** What the address bar held when it opened, until the user changes it. */
  readonly address?: string;
  /** Why reading stopped early. */
  readonly error?: RecordError;
  readonly notes?: Note[];
  /** It opened with the user's earlier changes, in place of the game as it was asked for. */
  readonly resumed?: boolean;
  /** The cards that the user has closed, by name. */
  readonly closed?: string[];
  /** The coach is to review it when it opens. */
  readonly coaching?: boolean;
  /** It was opened to look at openings, so moves alone are not worth saving. */
  readonly walking?: boolean;
}

/** Takes what is sound from stored fields, and nothing that belongs to one tab alone. */
export function contentOf(stored: { link: string }): Content {
  const fields: Fields = stored;
  const versions = (list: unknown): Version[] =>
    (Array.isArray(list) ? list : [])
      .filter((each) => isObject(each) && typeof each.link === "string")
      .map(versionOf);
  return {
    ...versionOf(stored),
    past: versions(fields.past),
    future: versions(fields.future),
    source: typeof fields.source === "string" ? fields.source : undefined,
    player: COLORS.find((color) => color === fields.player),
    playedFrom: typeof fields.playedFrom === "number" ? fields.playedFrom : undefined,
    coach: fields.coach,
  };
}

export function versionOf({ link, endedAt }: { link: string; endedAt?: unknown }): Version {
  return { link, endedAt: typeof endedAt === "number" ? endedAt : undefined };
}

/** What Undo can bring back after one more step. It is at least that step. */
export function pastWith(state: Content): Version[] {
  const versions = [...(state.past ?? []), versionOf(state)];
  const longest = Math.max(...versions.map(({ link }) => link.length));
  return versions.slice(-Math.min(MOST_STEPS, Math.ceil(MOST_CHARACTERS / longest)));
}
