/** How each puzzle went. */

import { signal, untracked } from "@preact/signals";
import { askToPersist } from "../../state/storage/persistence.ts";
import { finished, puzzleTries } from "../../state/storage/progress.ts";
import { better, type PuzzleResult, puzzleResults } from "../../state/storage/puzzle-results.ts";
import { Slots } from "../../state/storage/slot.ts";

/** The puzzles whose first try is spent. That the key exists says it all. */
const tried = new Slots<object>("hive.puzzles.tried.", { read: () => ({}) });

/** A puzzle is "failed" while its first try is lost, and it has been neither solved nor shown. */
export type Standing = PuzzleResult | "failed";
export type Results = ReadonlyMap<string, Standing>;

export function isSolved(result: Standing | undefined): boolean {
  return result === "solved" || result === "helped";
}

function best(result: PuzzleResult, earlier: Standing | undefined): PuzzleResult {
  return earlier === "failed" ? result : better(result, earlier);
}

export class Progress {
  /** By puzzle id. It also holds what could not be stored, for as long as the page is open. */
  readonly results = signal<Results>(new Map());
  /** The latest result could not be stored. */
  readonly unsaved = signal(false);
  /** It serves where storage is blocked. */
  readonly #tried = new Set<string>();

  /** Takes in what is stored, and what other tabs store until the returned function is called. */
  follow(): () => void {
    const reload = (): void => this.reload();
    reload();
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }

  reload(): void {
    const results = new Map(this.results.peek());
    for (const [id, { result }] of puzzleResults.all()) {
      results.set(id, best(result, results.get(id)));
    }
    for (const [id, { score }] of untracked(() => puzzleTries.all())) {
      if (score === 0 && !results.has(id)) results.set(id, "failed");
    }
    this.results.value = results;
  }

  /** Remembers a wrong move or some help, in case the puzzle is left and solved later. */
  spendFirstTry(id: string): void {
    this.#tried.add(id);
    tried.of(id).write({});
  }

  /** Whether no tab has had a wrong move, help or a result in this puzzle. */
  isFirstTry(id: string): boolean {
    this.reload();
    return !this.results.peek().has(id) && !this.#tried.has(id) && !tried.of(id).read();
  }

  /** Keeps the better of this result and any earlier one. */
  record(id: string, result: PuzzleResult): void {
    this.reload();
    const kept = best(result, this.results.peek().get(id));
    this.results.value = new Map(this.results.peek()).set(id, kept);
    this.unsaved.value = !puzzleResults.of(id).write({ result: kept });
    // The next step asks for a puzzle, whether or not that is rated.
    finished.put("puzzle", {});
    askToPersist();
  }
}

export const progress = new Progress();
