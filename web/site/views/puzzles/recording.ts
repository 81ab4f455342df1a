/** What an attempt adds to the saved progress. */
import { effect, signal, untracked } from "@preact/signals";
import type { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import { progress } from "./progress.ts";

/** Whether the latest solve came at the first try, without help. */
export const solvedCleanly = signal(false);

/** Saves each thing as it happens. Returns a function that stops. */
export function recordAttempt(attempt: PuzzleAttempt, id: string): () => void {
  const spend = (): void => progress.spendFirstTry(id);
  const stopSpending = effect(() => {
    if (attempt.mistakes.value > 0 || attempt.help.value !== "none") untracked(spend);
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
    solvedCleanly.value = progress.isFirstTry(id);
    progress.record(id, solvedCleanly.peek() ? "solved" : "helped");
  });

  return () => {
    withdraw();
    removeEventListener("pagehide", withdraw);
    stopSpending();
    stopRecording();
  };
}
