import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HiveBoardElement } from "../../../embed/types.ts";
import { type Verdict, type Watched, watchExercise } from "./exercise.ts";

interface Watch {
  verdict: Verdict;
  /** For the board's element. */
  boardRef: RefObject<HiveBoardElement | null>;
  /** Gives the answer away. */
  show: () => void;
}

export function useExercise(exercise: Watched): Watch {
  const boardRef = useRef<HiveBoardElement>(null);
  const show = useRef(() => {});
  const [verdict, setVerdict] = useState<Verdict>("open");
  useLayoutEffect(() => {
    if (boardRef.current) show.current = watchExercise(boardRef.current, exercise, setVerdict);
  }, []);
  return { verdict, boardRef, show: () => show.current() };
}
