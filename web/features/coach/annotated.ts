import { annotate } from "../../core/game/lines.ts";
import { viewAt } from "../../core/game/notations.ts";
import { type Locale, translator } from "../../core/i18n/text.ts";
import type { GameReview } from "./game-review.ts";
import { explain } from "./reasons.ts";
import { coachText } from "./text.ts";

/** The link of a review's record, with what the coach has found in it. The user's notes stay. */
export function annotatedLink({ session, notes, played }: GameReview, locale: Locale): string {
  const t = translator(coachText, locale);
  const moves = notes.peek().map((note) => {
    const { remark, best } = note;
    const { cost = 0, accuracy } = played.peek().includes(note) ? note : {};
    const why = note.fault
      ? ` ${explain(note, note.color, viewAt(session, note.node), locale)}`
      : "";
    const comment = remark ? `${t(`verdict.${remark}`)}.${why}` : "";
    return { remark, comment, cost, accuracy, best: best.moves };
  });
  return annotate(session.link(), { moves, keyMoment: t("coach.moment") });
}
