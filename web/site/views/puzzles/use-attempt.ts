import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import { openPuzzle, type Puzzle } from "../../../features/puzzle/catalogue.ts";
import { settings } from "../../state/storage/settings.ts";
import { recordAttempt } from "./recording.ts";

/** An attempt at a puzzle, whose result is saved. It ends when the puzzle leaves the screen. */
export function useAttempt(puzzle: Puzzle): PuzzleAttempt {
  const attempt = useMemo(() => {
    const confirm = (): boolean => settings.value.confirmMoves;
    return new PuzzleAttempt(openPuzzle(puzzle), puzzle.moves, { confirm });
  }, [puzzle]);

  useLayoutEffect(() => {
    const stopRecording = recordAttempt(attempt, puzzle.id);
    return () => {
      stopRecording();
      attempt.stop();
    };
  }, [attempt]);
  useEffect(() => () => attempt.session.dispose(), [attempt]);
  return attempt;
}
