import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { demonstrate } from "../../../embed/index.ts";
import type { HiveBoardElement, HiveBoardEventMap } from "../../../embed/types.ts";
import { answers, type Exercise, type Outcome } from "../../../features/guide/exercise.ts";
import { attemptOf } from "../../../features/guide/setup.ts";
import type { TaskBlock } from "./blocks.ts";
import { achieves } from "./goals.ts";

type Heard = "hive-ready" | "hive-change" | "hive-move" | "hive-refusal";

interface Watch {
  outcome: Outcome;
  /** For the board's element. */
  wiring: { ref: RefObject<HiveBoardElement | null> } & {
    [Type in Heard as `on${Type}`]: (event: HiveBoardEventMap[Type]) => void;
  };
  /** Gives the answer away. */
  show: () => void;
}

/** Follows a board's events to tell whether the reader has done an exercise. */
export function useExercise(
  exercise: Exercise & Partial<Pick<TaskBlock, "goal" | "board">>,
): Watch {
  const ref = useRef<HiveBoardElement>(null);
  const startPly = useRef(0);
  const [outcome, setOutcome] = useState<Outcome>("open");
  // Only the exercise's own position is judged. After a move, the reader may explore.
  const settle = (verdict: Outcome): void =>
    setOutcome((before) => (before === "open" ? verdict : before));

  return {
    outcome,
    wiring: {
      ref,
      "onhive-ready": ({ detail }) => {
        startPly.current = detail.state?.ply ?? 0;
      },
      "onhive-change": ({ detail }) => {
        if (detail.state.ply === startPly.current) setOutcome("open");
      },
      "onhive-move": ({ detail }) => {
        const { goal, board = {} } = exercise;
        const done = goal ? achieves(goal, board, detail) : answers(exercise, detail);
        settle(done ? "done" : "missed");
      },
      "onhive-refusal": ({ detail }) => {
        if (answers(exercise, detail, detail.rule)) settle("done");
      },
    },
    show: () => {
      ref.current?.reset();
      if (ref.current) demonstrate(ref.current, attemptOf(exercise.move));
    },
  };
}
