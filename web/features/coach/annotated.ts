import { annotate } from "../../core/game/lines.ts";
import { viewAt } from "../../core/game/notations.ts";
import type { Color } from "../../core/game/types.ts";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import { joinSentences, type Locale, translator } from "../../core/i18n/text.ts";
import { type GameReview, hasBetter } from "./game-review.ts";
import { explain } from "./reasons.ts";
import { tellStory } from "./story.ts";

/**
 * The link of a review's record, with what the coach has found in it. The user's notes stay.
 * `player` is the side that the user played, if that is known.
 */
export function annotatedLink(review: GameReview, locale: Locale, player?: Color): string {
  const t = translator(coachText, locale);
  const { session } = review;
  const moments = review.moments(player);
  const moves = review.notes.peek().map((note) => {
    const { remark, best } = note;
    const isKey = moments.includes(note);
    const isExplained = hasBetter(note) && (note.fault || isKey);
    const sentences = [
      remark && t("verdict.sentence", { name: t(`verdict.${remark}`) }),
      isExplained && explain(note, note.color, viewAt(session, note.node), locale),
      isKey && t("coach.moment"),
    ];
    return {
      remark,
      comment: joinSentences(sentences),
      better: isExplained ? best.moves : [],
    };
  });
  return annotate(session.link(), {
    story: joinSentences(tellStory(review, locale)),
    white: review.accuracy("white"),
    black: review.accuracy("black"),
    moves,
  });
}
