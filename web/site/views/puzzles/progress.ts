/** How each puzzle went. */

import { signal } from "@preact/signals";
import { askToPersist } from "../../state/storage/persistence.ts";
import { better, type PuzzleResult, puzzleResults } from "../../state/storage/puzzle-results.ts";
import { Slots } from "../../state/storage/slot.ts";

/** The puzzles whose first try is spent. That the key exists says it all. */
const tried = new Slots<object>("hive.puzzles.tried.", { read: () => ({}) });

export type Results = ReadonlyMap<string, PuzzleResult>;

export function isSolved(result: PuzzleResult | undefined): boolean {
  return result === "solved" || result === "helped";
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
      results.set(id, better(result, results.get(id)));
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
    const best = better(result, this.results.peek().get(id));
    this.results.value = new Map(this.results.peek()).set(id, best);
    this.unsaved.value = !puzzleResults.of(id).write({ result: best });
    askToPersist();
  }
}

export const progress = new Progress();
