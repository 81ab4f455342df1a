/**
 * How each puzzle went. Each has a key of its own, so two tabs cannot overwrite each other's
 * results, and an imported backup adds to them.
 */
import { signal } from "@preact/signals";
import { isObject, local } from "../../state/storage/web-storage.ts";

const PREFIX = "hive.puzzles.result.";
const VERSION = 1;

/** From the worst to the best. */
const RESULTS = ["seen", "helped", "solved"] as const;
export type PuzzleResult = (typeof RESULTS)[number];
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
    for (const key of local.keys().filter((key) => key.startsWith(PREFIX))) {
      const id = key.slice(PREFIX.length);
      const stored = local.read(key);
      const found = isObject(stored) && RESULTS.find((result) => result === stored.result);
      if (found) results.set(id, better(found, results.get(id)));
    }
    this.results.value = results;
  }

  /** Keeps the better of this result and any earlier one. */
  record(id: string, result: PuzzleResult): void {
    this.reload();
    const best = better(result, this.results.peek().get(id));
    this.results.value = new Map(this.results.peek()).set(id, best);
    const stored = local.read(PREFIX + id);
    if (isObject(stored) && Number(stored.version) > VERSION) return;
    this.unsaved.value = !local.write(PREFIX + id, { version: VERSION, result: best });
  }
}

function better(one: PuzzleResult, other: PuzzleResult = one): PuzzleResult {
  return RESULTS.indexOf(other) > RESULTS.indexOf(one) ? other : one;
}

export const progress = new Progress();
