/** Ratings by Glicko-2, with each game or puzzle as a rating period of its own. */
import rate from "glicko2-lite";
import { progressText } from "../../../core/i18n/compiled/progress.ts";
import { type Locale, translator } from "../../../core/i18n/text.ts";
import { ratingOf } from "../../../features/opponent/strength.ts";

export interface Rating {
  rating: number;
  /** How unsure it is: the deviation. */
  rd: number;
  vol: number;
}

/** Most who come here are new to the game. */
export const FIRST_RATING: Rating = { rating: ratingOf(1.5), rd: 350, vol: 0.06 };
/** Levels and puzzles are measured, and do not change. */
const OPPONENT_RD = 50;
const PROVISIONAL_RD = 130;

export function afterResult({ rating, rd, vol }: Rating, opponent: number, score: number): Rating {
  const after = rate(rating, rd, vol, [[opponent, OPPONENT_RD, score]]);
  // Wins alone set no upper bound, so a strong newcomer goes on rising at the first pace.
  const hasOnlyWon = rd === FIRST_RATING.rd && score === 1;
  return hasOnlyWon ? { ...after, rd } : after;
}

/** The rating before the first result, and after each. */
export function historyOf(results: readonly { rating: number; score: number }[]): Rating[] {
  let now = FIRST_RATING;
  const later = results.map(({ rating, score }) => {
    now = afterResult(now, rating, score);
    return now;
  });
  return [FIRST_RATING, ...later];
}

/** Such as "812", "about 812" while it is unsure, or "812 (+9)". */
export function sayRating(locale: Locale, { rating, rd }: Rating, before?: Rating): string {
  const t = translator(progressText, locale);
  const whole = String(Math.round(rating));
  const text = rd > PROVISIONAL_RD ? t("progress.unsure", { rating: whole }) : whole;
  if (!before) return text;
  const change = Math.round(rating) - Math.round(before.rating);
  return `${text} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
}
