import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { sameCell } from "../../../board/geometry.ts";
import type { HiveBoardElement, HiveBoardEventMap } from "../../../embed/types.ts";
import { attemptOf } from "../../../features/guide/setup.ts";
import type { Exercise } from "./blocks.ts";

export type Outcome = "open" | "done" | "missed";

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
export function useExercise({ move, refusedBy }: Exercise): Watch {
  const ref = useRef<HiveBoardElement>(null);
  const startPly = useRef(0);
  const [outcome, setOutcome] = useState<Outcome>("open");
  const goal = attemptOf(move);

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
      "onhive-move": ({ detail: { piece, to } }) => {
        const right = piece === goal.piece && sameCell(to, goal.to);
        // Only the first move is judged. After it, the reader may explore.
        setOutcome((before) => (before !== "open" ? before : right ? "done" : "missed"));
      },
      "onhive-refusal": ({ detail }) => {
        if (detail.rule === refusedBy) setOutcome("done");
      },
    },
    show: () => {
      ref.current?.reset();
      if (refusedBy) setOutcome("done");
      else ref.current?.play(goal);
    },
  };
}
