import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import { settings } from "../../state/storage/settings.ts";
import { recordAttempt, recordRetry } from "./recording.ts";
import { attemptAt, type Task } from "./task.ts";

/** An attempt whose result is saved. It ends when its task leaves the screen. */
export function useAttempt(task: Task): PuzzleAttempt {
  const attempt = useMemo(
    () => attemptAt(task, { confirm: () => settings.value.confirmMoves }),
    [task.id],
  );

  useLayoutEffect(() => {
    const stopRecording =
      task.goal === "improve" ? recordRetry(attempt, task.id) : recordAttempt(attempt, task);
    return () => {
      stopRecording();
      attempt.stop();
    };
  }, [attempt]);
  useEffect(() => () => attempt.session.dispose(), [attempt]);
  return attempt;
}
