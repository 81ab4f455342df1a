/** Which puzzles the player wants, and which of them comes next. */

import { signal } from "@preact/signals";
import { hasExpansions, PUZZLES, type Puzzle } from "../../../features/puzzle/catalogue.ts";
import type { Fields } from "../../state/storage/format.ts";
import { Slot } from "../../state/storage/slot.ts";
import { isSolved, type Results } from "./progress.ts";

export const DIFFICULTIES = ["1", "2", "3", "4", "5"] as const;
export const EXPANSIONS = ["any", "without", "with"] as const;

export interface Filter {
  difficulty: "any" | (typeof DIFFICULTIES)[number];
  expansions: (typeof EXPANSIONS)[number];
}

export function readFilter(found: Fields = {}): Filter {
  return {
    difficulty: DIFFICULTIES.find((grade) => grade === found.difficulty) ?? "any",
    expansions: EXPANSIONS.find((choice) => choice === found.expansions) ?? "any",
  };
}

const stored = new Slot("hive.puzzles.filter", { read: readFilter });

export const filter = signal(stored.read() ?? readFilter());

export function changeFilter(changes: Partial<Filter>): void {
  filter.value = { ...filter.peek(), ...changes };
  stored.write(filter.peek());
}

export function gradeOf(puzzle: Puzzle): (typeof DIFFICULTIES)[number] {
  return DIFFICULTIES[puzzle.difficulty - 1] ?? "5";
}

export function fitting({ difficulty, expansions }: Filter): Puzzle[] {
  return PUZZLES.filter(
    (puzzle) =>
      (difficulty === "any" || gradeOf(puzzle) === difficulty) &&
      (expansions === "any" || hasExpansions(puzzle) === (expansions === "with")),
  );
}

/** The first after `current`, going round: an untried one, or else an unsolved one, or else any. */
export function nextPuzzle(wanted: Filter, results: Results, current?: Puzzle): Puzzle | undefined {
  const all = fitting(wanted);
  const from = current ? all.indexOf(current) + 1 : 0;
  const round = [...all.slice(from), ...all.slice(0, from)].filter((other) => other !== current);
  return (
    round.find(({ id }) => !results.has(id)) ??
    round.find(({ id }) => !isSolved(results.get(id))) ??
    round[0]
  );
}

export function numberOf(puzzle: Puzzle): number {
  return PUZZLES.indexOf(puzzle) + 1;
}

export function addressOf(puzzle: Puzzle): string {
  return `#/puzzles/${puzzle.id}`;
}
