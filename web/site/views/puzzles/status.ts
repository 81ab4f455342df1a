import { opponent } from "../../../core/game/lookup.ts";
import { named } from "../../../core/game/named.ts";
import { puzzlesText } from "../../../core/i18n/compiled/puzzles.ts";
import { type Locale, translator } from "../../../core/i18n/text.ts";
import type { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import type { Task } from "./task.ts";

/** Where an attempt stands, in a line. */
export function statusOf(attempt: PuzzleAttempt, goal: Task["goal"], locale: Locale): string {
  const { phase, solver, left } = attempt;
  const now = phase.value;
  const color = named.color(now === "checking" ? opponent(solver) : solver);
  const t = translator(puzzlesText, locale);
  const values = { color, moves: left.value };
  const byGoal = now === "start" || now === "wrong" || now === "refuting";
  return byGoal ? t(`puzzle.${goal}.${now}`, values) : t(`puzzle.${now}`, values);
}
