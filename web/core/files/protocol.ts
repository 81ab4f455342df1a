import type { ReadGame, RecordError } from "../../generated/files.js";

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

/** Some games as the library stores them. */
export interface Block {
  count: number;
  facts: Uint8Array;
  keys: BigUint64Array;
  /** One to a line. */
  links: string;
}

export interface Job {
  files: File[];
  want: "games" | "blocks" | "texts";
  /** Of a zip archive, only the entries whose path begins like this. */
  within?: string;
  /** Only every `count`th piece of games, so that several workers can share the files. */
  share?: { index: number; count: number };
  /** Where an earlier job had reached. */
  from?: Place;
  /** Of the games that blocks are to pass over. */
  fingerprints?: BigUint64Array;
}

/** What has been read since the last one. */
export interface Batch {
  /** Only failures, unless games are wanted. */
  found: Found[];
  /** A file that holds many games may come as several. */
  texts: { file: string; text: string }[];
  block?: Block;
  /** How many games the blocks have passed over in all. */
  known: number;
  /** Everything before it has been delivered. */
  reached: Place;
  /** From 0 to 1. */
  progress: number;
  done: boolean;
}
