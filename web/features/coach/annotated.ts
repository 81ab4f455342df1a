import { mainLine, playLine } from "../../core/game/lines.ts";
import { COLORS } from "../../core/game/lookup.ts";
import { copyOf } from "../../core/game/open.ts";
import { ROOT, type Session } from "../../core/game/session.ts";
import { type Locale, translator } from "../../core/i18n/text.ts";
import { type GameReview, SIGNS } from "./game-review.ts";
import { explain } from "./reasons.ts";
import { coachText } from "./text.ts";

const BETTER_PLIES = 5;
const ACCURACY_TAGS = { white: "WhiteAccuracy", black: "BlackAccuracy" };

/** A copy of the record with the review in it, as `hive review` writes one. The user's notes stay. */
export function annotated(review: GameReview, locale: Locale): Session {
  const t = translator(coachText, locale);
  const copy = copyOf(review.session);
  const nodes = [ROOT, ...mainLine(copy)];
  const moments = review.moments();
  for (const color of COLORS) {
    const accuracy = review.accuracy(color);
    if (accuracy !== undefined) copy.setTag(ACCURACY_TAGS[color], String(accuracy));
  }
  for (const note of review.notes.peek()) {
    const node = nodes[note.ply];
    if (!note.remark || node === undefined) continue;
    copy.goTo(node);
    const view = copy.view.peek();
    const remark = [
      `${t(`verdict.${note.remark}`)}.`,
      note.fault && explain(note, note.color, view, locale),
      moments.includes(note) && t("coach.moment"),
    ]
      .filter(Boolean)
      .join(" ");
    if (!view.comment.includes(remark)) copy.setComment(node, `${view.comment}\n${remark}`.trim());
    copy.setSign(node, copy.entry(node, "standard")?.sign || SIGNS[note.remark]);
    if (!note.fault) continue;
    copy.goTo(nodes[note.ply - 1]);
    playLine(copy, note.best.moves.slice(0, BETTER_PLIES));
  }
  return copy;
}
