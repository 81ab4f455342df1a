import type { Attempt } from "../../core/game/types.ts";
import type { RefusalRule } from "../../core/public/types.ts";

/** A move for the reader to try. */
export interface Exercise {
  /**
   * A piece and the cell to mark, such as `wQ 1,-1`. If the text is content with other cells too,
   * they follow, or `any` does.
   */
  move: string;
  /** The rule that forbids it, if being refused is the lesson. */
  refusedBy?: RefusalRule;
}

export type Outcome = "open" | "done" | "missed";

/**
 * Whether an attempt from the exercise's own position does what it asks. `rule` is the one that
 * refused the attempt. A tile that cannot move at all is refused before it has a destination.
 */
export function answers(
  { move, refusedBy }: Exercise,
  { piece, to }: Partial<Attempt>,
  rule?: string,
): boolean {
  const [wanted, ...cells] = move.split(" ");
  const fits = !to || cells.includes("any") || cells.includes(`${to.q},${to.r}`);
  return piece === wanted && rule === refusedBy && fits;
}
