/** The coach's judgements in plain words. */
import { sameCell } from "../../board/geometry.ts";
import type { EngineMove, Evaluation, Judgement, Reason } from "../../core/engine/index.ts";
import { chancesOf, scoreText } from "../../core/game/evaluation.ts";
import { faceOf, opponent, stackAt, tileOf } from "../../core/game/lookup.ts";
import { named } from "../../core/game/named.ts";
import type { Color, Piece, View } from "../../core/game/types.ts";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import {
  joinSentences,
  type Locale,
  type Phrase,
  phrase,
  translator,
} from "../../core/i18n/text.ts";

const MOST_REASONS = 2;

/** Why a move of `mover` was bad. `view` is the position after it. */
export function explain(judgement: Judgement, mover: Color, view: View, locale: Locale): string {
  const t = translator(coachText, locale);
  const sides = { color: named.color(mover), other: named.color(opponent(mover)) };
  const name = (piece: Piece): Phrase => {
    const face = faceOf(view, piece);
    if (!face) return () => piece;
    return phrase(coachText, "why.owned", {
      color: named.color(face.color),
      bug: named.bug(face.bug),
    });
  };
  const say = (reason: Reason): string =>
    t(`why.${reason.reason}`, {
      ...sides,
      moves: "moves" in reason ? reason.moves : 0,
      filled: "filled" in reason ? reason.filled : 0,
      tile: "piece" in reason ? name(reason.piece) : "",
      own: "own" in reason ? reason.own : 0,
      enemy: "enemy" in reason ? reason.enemy : 0,
      by: "by" in reason ? name(reason.by) : "",
    });
  const { reasons, best, played } = judgement;
  if (reasons.length > 0) return joinSentences(reasons.slice(0, MOST_REASONS).map(say));
  const percent = (evaluation: Evaluation): number =>
    Math.round(100 * chancesOf(mover, evaluation));
  const change = { before: percent(best.evaluation), after: percent(played.evaluation) };
  return t("why.chances", { ...sides, ...change });
}

/** Such as "Better: climb with the Beetle". `view` is the position before the move. */
export function describeBetter(move: EngineMove | undefined, view: View, locale: Locale): string {
  const t = translator(coachText, locale);
  const face = move && faceOf(view, move.piece);
  if (!move || !face) return t("better.pass");
  const { piece, to } = move;
  const names = { bug: named.bug(face.bug), color: named.color(face.color) };
  const tile = tileOf(view, piece);
  if (!tile) return t("better.place", names);
  if (
    view.moves.some((legal) => legal.piece === piece && sameCell(legal.to, to) && legal.thrower)
  ) {
    return t("better.throw", names);
  }
  if (stackAt(view.tiles, to).length > 0) return t("better.climb", names);
  if (tile.level > 0) return t("better.descend", names);
  return t(face.bug === "grasshopper" ? "better.jump" : "better.move", names);
}

/** "White wins in 2", or else the score. */
export function describeEvaluation(evaluation: Evaluation, locale: Locale): string {
  const { forced } = evaluation;
  if (!forced) return scoreText(evaluation, locale);
  const values = { color: named.color(forced.winner), moves: forced.moves };
  return translator(coachText, locale)(forced.moves > 0 ? "analysis.wins" : "analysis.won", values);
}
