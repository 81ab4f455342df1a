/** What an attempt adds to the saved progress. */
import { effect, signal, untracked } from "@preact/signals";
import type { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import { allPuzzles } from "../../../features/puzzle/catalogue.ts";
import { dailyPuzzle } from "../../../features/puzzle/daily.ts";
import type { Puzzle } from "../../../features/puzzle/puzzle.ts";
import { recordDaily } from "../../state/progress/daily.ts";
import { reschedule } from "../../state/progress/mistakes.ts";
import { puzzleTries } from "../../state/storage/progress.ts";
import { progress } from "./progress.ts";

/** Whether the latest solve came at the first try, without help. */
export const solvedCleanly = signal(false);

/** The attempt that last moved the rating. A later visit to its puzzle moves nothing. */
export const ratedAttempt = signal<PuzzleAttempt | undefined>(undefined);

/** Saves each thing as it happens. Returns a function that stops. */
export function recordAttempt(attempt: PuzzleAttempt, { id, rating }: Puzzle): () => void {
  const spend = (): void => progress.spendFirstTry(id);
  const rate = (score: number): void => {
    puzzleTries.add(id, { rating, score });
    ratedAttempt.value = attempt;
    progress.reload();
  };
  const stopSpending = effect(() => {
    const [wrong, help] = [attempt.mistakes.value > 0, attempt.help.value];
    untracked(() => {
      // A hint makes a puzzle unrated, and a wrong move or the solution loses it.
      if ((wrong || help === "solution") && progress.isFirstTry(id)) rate(0);
      if (wrong || help !== "none") spend();
    });
  });

  let checking = false;
  // A move that is withdrawn before its verdict may have been wrong.
  const withdraw = (): void => {
    if (checking) spend();
  };
  addEventListener("pagehide", withdraw);

  const stopRecording = attempt.phase.subscribe((phase) => {
    if (phase === "start") withdraw();
    checking = phase === "checking";
    if (phase === "shown") progress.record(id, "seen");
    if (phase !== "solved") return;
    if (id === dailyPuzzle(allPuzzles())?.id) recordDaily();
    solvedCleanly.value = progress.isFirstTry(id);
    if (solvedCleanly.peek()) rate(1);
    progress.record(id, solvedCleanly.peek() ? "solved" : "helped");
  });

  return () => {
    withdraw();
    removeEventListener("pagehide", withdraw);
    stopSpending();
    stopRecording();
  };
}

/** The same for one of the player's own mistakes: the first thing that happens settles its next day. */
export function recordRetry(attempt: PuzzleAttempt, id: string): () => void {
  return effect(() => {
    const failed = attempt.mistakes.value > 0 || attempt.help.value !== "none";
    if (failed || attempt.phase.value === "solved") untracked(() => reschedule(id, !failed));
  });
}
