/** What is on the board: a puzzle that comes with the page, or one of the player's own mistakes. */
import { openPosition } from "../../../core/game/open.ts";
import type { Policy } from "../../../core/game/picker.ts";
import { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import { allPuzzles, openPuzzle } from "../../../features/puzzle/catalogue.ts";
import { betterThan, onlyDefence } from "../../../features/puzzle/one-move.ts";
import type { Puzzle } from "../../../features/puzzle/puzzle.ts";
import { type Mistake, mistakes } from "../../state/storage/progress.ts";

export type Task = Puzzle | (Mistake & { id: string; goal: "improve" });

const OWN = "mistakes/";

export function addressOfMistake(id: string): string {
  return `#/puzzles/${OWN}${id}`;
}

/** The task at what follows `#/puzzles/` in an address. */
export function taskAt(path: string): Task | undefined {
  if (!path.startsWith(OWN)) return allPuzzles().find(({ id }) => id === path);
  const id = path.slice(OWN.length);
  const mistake = mistakes.get(id);
  return mistake && openPosition(mistake.position, mistake.rules).ok
    ? { ...mistake, id, goal: "improve" }
    : undefined;
}

export function attemptAt(task: Task, policy: Pick<Policy, "confirm">): PuzzleAttempt {
  if (task.goal !== "improve") {
    const { answer, moves } = task;
    return new PuzzleAttempt(openPuzzle(task), moves, policy, answer && onlyDefence(answer, moves));
  }
  const opened = openPosition(task.position, task.rules);
  if (!opened.ok) throw new Error("The position of a mistake cannot be read");
  return new PuzzleAttempt(opened.value, 1, policy, betterThan(task.played, task.answer));
}
