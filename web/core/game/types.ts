/** The types that cross from Rust. Outside `game/`, import them from here. */
export type * from "../../generated/game.js";

import type { Cell, Piece } from "../../generated/game.js";

/** A piece and where it is to go, from the hand or from the hive. */
export interface Attempt {
  piece: Piece;
  to: Cell;
}

export type Result<Value, Failure> = { ok: true; value: Value } | { ok: false; error: Failure };

/** Runs a binding that throws tagged values. A real `Error` is a fault, and is thrown on. */
export function caught<Value, Failure>(call: () => Value): Result<Value, Failure> {
  try {
    return { ok: true, value: call() };
  } catch (error) {
    if (error instanceof Error) throw error;
    return { ok: false, error: error as Failure };
  }
}
