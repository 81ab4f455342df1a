/** Which puzzles the player wants, and which of them comes next. */

import { signal } from "@preact/signals";
import { allPuzzles, hasExpansions } from "../../../features/puzzle/catalogue.ts";
import { type Puzzle, THEMES } from "../../../features/puzzle/puzzle.ts";
import { puzzleRatings } from "../../state/progress/puzzles.ts";
import type { Fields } from "../../state/storage/format.ts";
import { finished } from "../../state/storage/progress.ts";
import { Slot } from "../../state/storage/slot.ts";
import { isSolved, type Results } from "./progress.ts";

export const DIFFICULTIES = ["1", "2", "3", "4", "5"] as const;
export const EXPANSIONS = ["any", "without", "with"] as const;

export const TOPICS = ["any", "win", "defend", ...THEMES] as const;

export interface Filter {
  topic: (typeof TOPICS)[number];
  /** Without one, puzzles follow the player's rating. */
  difficulty: "any" | (typeof DIFFICULTIES)[number];
  expansions: (typeof EXPANSIONS)[number];
}

export function readFilter(found: Fields = {}): Filter {
  return {
    topic: TOPICS.find((topic) => topic === found.topic) ?? "any",
    difficulty: DIFFICULTIES.find((grade) => grade === found.difficulty) ?? "any",
    expansions: EXPANSIONS.find((choice) => choice === found.expansions) ?? "any",
  };
}

/** When each puzzle was last left, by a count of puzzles. */
const passedOver = new Map<Puzzle, number>();
let turns = 0;

const stored = new Slot("hive.puzzles.filter", { read: readFilter });

export const filter = signal(stored.read() ?? readFilter());

/** The other choices give way if no puzzle would be left. */
export function changeFilter(changes: Partial<Filter>): void {
  const wanted = { ...filter.peek(), ...changes };
  filter.value = fitting(wanted).length > 0 ? wanted : { ...readFilter(), ...changes };
  stored.write(filter.peek());
}

export function gradeOf(puzzle: Puzzle): (typeof DIFFICULTIES)[number] {
  return DIFFICULTIES[puzzle.difficulty - 1] ?? "5";
}

export function fitting({ topic, difficulty, expansions }: Filter): Puzzle[] {
  return allPuzzles().filter(
    (puzzle) =>
      ["any", puzzle.goal, ...puzzle.themes].includes(topic) &&
      (difficulty === "any" || gradeOf(puzzle) === difficulty) &&
      (expansions === "any" || hasExpansions(puzzle) === (expansions === "with")),
  );
}

const EXPANSION_BUGS = { M: "mosquito", L: "ladybug", P: "pillbug" } as const;

/** The letters of a puzzle's expansions. */
function lettersOf({ game }: Puzzle): string[] {
  return [...(game.split("+")[1] ?? "")];
}

/** The letters of the bugs whose chapters the player has read, or that were in a puzzle they solved. */
function expansionsMet(results: Results): Set<string> {
  const read = Object.entries(EXPANSION_BUGS).filter(([, bug]) => finished.get(bug));
  const solved = allPuzzles().filter(({ id }) => isSolved(results.get(id)));
  return new Set([...read.map(([letter]) => letter), ...solved.flatMap(lettersOf)]);
}

/**
 * An untried one, or else an unsolved one, or else any. Among those it is the nearest to the player's
 * rating that has not been passed over since the page opened. Those with a bug that the player has
 * not met come last.
 */
export function nextPuzzle(wanted: Filter, results: Results, current?: Puzzle): Puzzle | undefined {
  if (current) passedOver.set(current, ++turns);
  const rating = puzzleRatings().at(-1)?.rating ?? 0;
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating);
  const wait = (puzzle: Puzzle): number => passedOver.get(puzzle) ?? 0;
  const met = expansionsMet(results);
  const strange = (puzzle: Puzzle): number =>
    Number(wanted.expansions === "any" && lettersOf(puzzle).some((letter) => !met.has(letter)));
  const round = fitting(wanted)
    .filter((other) => other !== current)
    .sort((a, b) => strange(a) - strange(b) || wait(a) - wait(b) || distance(a) - distance(b));
  return (
    round.find(({ id }) => !results.has(id)) ??
    round.find(({ id }) => !isSolved(results.get(id))) ??
    round[0] ??
    current
  );
}

export function numberOf(puzzle: Puzzle): number {
  return allPuzzles().indexOf(puzzle) + 1;
}

export function addressOf(puzzle: Puzzle): string {
  return `#/puzzles/${puzzle.id}`;
}
