/** How each puzzle went. */

import { signal } from "@preact/signals";
import { askToPersist } from "../../state/storage/persistence.ts";
import { better, type PuzzleResult, puzzleResults } from "../../state/storage/puzzle-results.ts";

export type Results = ReadonlyMap<string, PuzzleResult>;

export function isSolved(result: PuzzleResult | undefined): boolean {
  return result === "solved" || result === "helped";
}

export class Progress {
  /** By puzzle id. It also holds what could not be stored, for as long as the page is open. */
  readonly results = signal<Results>(new Map());
  /** The latest result could not be stored. */
  readonly unsaved = signal(false);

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
      results.set(id, better(result, results.get(id)));
    }
    this.results.value = results;
  }

  /** Keeps the better of this result and any earlier one. */
  record(id: string, result: PuzzleResult): void {
    this.reload();
    const best = better(result, this.results.peek().get(id));
    this.results.value = new Map(this.results.peek()).set(id, best);
    this.unsaved.value = !puzzleResults.of(id).write({ result: best });
    askToPersist();
  }
}

export const progress = new Progress();
