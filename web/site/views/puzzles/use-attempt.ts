import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import { openPuzzle, type Puzzle } from "../../../features/puzzle/catalogue.ts";
import { settings } from "../../state/storage/settings.ts";
import { progress } from "./progress.ts";

/** An attempt at a puzzle, whose result is saved. It ends when the puzzle leaves the screen. */
export function useAttempt(puzzle: Puzzle): PuzzleAttempt {
  const attempt = useMemo(() => {
    const confirm = (): boolean => settings.value.confirmMoves;
    return new PuzzleAttempt(openPuzzle(puzzle), puzzle.moves, { confirm });
  }, [puzzle]);

  useLayoutEffect(() => {
    const stopRecording = attempt.phase.subscribe((phase) => {
      if (phase === "shown") progress.record(puzzle.id, "seen");
      if (phase === "solved") progress.record(puzzle.id, wasUnaided(attempt) ? "solved" : "helped");
    });
    return () => {
      stopRecording();
      attempt.stop();
    };
  }, [attempt]);
  useEffect(() => () => attempt.session.dispose(), [attempt]);
  return attempt;
}

export function wasUnaided({ mistakes, help }: PuzzleAttempt): boolean {
  return mistakes.value === 0 && help.value === "none";
}
