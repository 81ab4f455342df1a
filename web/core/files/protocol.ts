import type { ReadGame, RecordError } from "../../generated/files.js";

export type { ReadGame };

/** Why a file gave no game at all. */
export type Failure =
  RecordError | { error: "archiveDamaged" | "archiveEmpty" | "archiveNested" | "unreadable" };

/** One game, perhaps damaged, or the reason that there is none. `file` is empty for pasted text. */
export type Found = { file: string } & ({ game: ReadGame } | { failure: Failure });

export interface Job {
  files: File[];
  wasmUrl: string;
}

export type Report =
  /** `progress` runs from 0 to 1. */
  { type: "found"; found: Found[]; progress: number; done: boolean } | { type: "crashed" };
