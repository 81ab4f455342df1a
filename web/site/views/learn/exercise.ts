import { demonstrate } from "../../../embed/index.ts";
import type { HiveBoardElement } from "../../../embed/types.ts";
import { answers, type Exercise, type Outcome } from "../../../features/guide/exercise.ts";
import { attemptOf } from "../../../features/guide/setup.ts";
import type { TaskBlock } from "./blocks.ts";
import { achieves } from "./goals.ts";

/** An exercise is "done" by the reader, and "shown" by Show me. */
export type Verdict = Outcome | "shown";

export type Watched = Exercise & Partial<Pick<TaskBlock, "goal" | "board">>;

/**
 * Follows a board's events, for as long as the board lasts, to tell how an exercise stands. Returns
 * a function that gives the answer away.
 */
export function watchExercise(
  board: HiveBoardElement,
  exercise: Watched,
  tell: (verdict: Verdict) => void,
): () => void {
  let start: number | undefined;
  // Only the exercise's own position is judged. After a move, the reader may explore.
  let atStart = true;
  /** Whether the refusal that is the lesson has been seen. */
  let refused = false;
  let showing = false;
  const right = (): void => tell(showing ? "shown" : "done");

  board.addEventListener("hive-ready", ({ detail }) => {
    start = detail.state?.ply;
  });
  board.addEventListener("hive-change", ({ detail }) => {
    atStart = detail.state.ply === start;
    if (!atStart) return;
    refused = false;
    tell("open");
  });
  board.addEventListener("hive-move", ({ detail }) => {
    if (!atStart || refused) return;
    const { goal, board: position = {} } = exercise;
    if (goal ? achieves(goal, position, detail) : answers(exercise, detail)) right();
    else tell("missed");
  });
  board.addEventListener("hive-refusal", ({ detail }) => {
    if (!atStart || !answers(exercise, detail, detail.rule)) return;
    refused = true;
    right();
  });

  return () => {
    showing = true;
    board.reset();
    demonstrate(board, attemptOf(exercise.move));
    showing = false;
  };
}
