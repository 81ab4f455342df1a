import type { ReadGame, RecordError } from "../../generated/files.js";
import type { Block } from "./block.ts";

export type { ReadGame };

/** Why a file gave no game at all. */
export type Failure = RecordError;

/** One game, perhaps damaged, or the reason that there is none. `file` is empty for pasted text. */
export type Found = { file: string } & ({ game: ReadGame } | { failure: Failure });

export function foundIn(file: string, game: ReadGame): Found {
  return game.error && game.plies === 0 ? { file, failure: game.error } : { file, game };
}

/** A file of a job, and one of the pieces of whole games that the reader cuts it into. */
export interface Place {
  file: number;
  piece: number;
}

/** A number by which places can be sorted. */
export function orderOf({ file, piece }: Place): number {
  return file * 2 ** 32 + piece;
}

export interface Job {
  files: File[];
  want: "games" | "blocks" | "texts";
  /** Of a zip archive, only the entries whose path begins like this. */
  within?: string;
  /** Only every `count`th piece of games, so that several workers can share the files. */
  share?: { index: number; count: number };
}

/** What has been read since the last one. */
export interface Batch {
  /** Unless games are wanted, only those with an error or a note. */
  found: Found[];
  /** A file that holds many games may come as several. */
  texts: { file: string; text: string }[];
  /** The whole games, for the library to make blocks of. */
  part?: Block;
  /** Everything before it has been delivered. */
  reached: Place;
  /** From 0 to 1. */
  progress: number;
  done: boolean;
}
