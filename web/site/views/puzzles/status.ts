import { opponent } from "../../../core/game/lookup.ts";
import { Words } from "../../../core/game/words.ts";
import { type Locale, translator } from "../../../core/i18n/text.ts";
import type { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import { puzzleText } from "./text.ts";

/** Where an attempt stands, in a line. */
export function statusOf({ phase, solver, left }: PuzzleAttempt, locale: Locale): string {
  const now = phase.value;
  const color = new Words(locale).color(now === "checking" ? opponent(solver) : solver);
  const t = translator(puzzleText, locale);
  return t(`puzzle.${now === "start" ? "goal" : now}`, { color, moves: left.value });
}
