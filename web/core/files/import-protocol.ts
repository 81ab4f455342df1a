import type { Failure } from "./protocol.ts";

/** Files, or the links that a backup holds. */
export type Source = File[] | { links: string[] };

export interface ImportJob {
  source: Source;
  /** Of the games to pass over. */
  fingerprints: BigUint64Array;
  wasmUrl: string;
}

/** Some games as the library stores them. */
export interface Block {
  count: number;
  facts: Uint8Array;
  keys: BigUint64Array;
  /** One to a line. */
  links: string;
}

export interface Trouble {
  file: string;
  failure: Failure | { error: "beyondStream"; bytes: number; files: number };
}

/** What has been read since the last one. The worker sends no other until it has an answer. */
export interface Delivery {
  block: Block;
  troubles: Trouble[];
  /** How many games have been passed over in all. */
  known: number;
  /** From 0 to 1. */
  progress: number;
  done: boolean;
}
