import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import { useLocale, useText } from "../../ui/surroundings.ts";
import { analysing, type Coach } from "./coach.ts";
import { describeEvaluation } from "./reasons.ts";

const EMPTY_OR_FULL = { white: 1, black: 0 };

/** White's share of the expected result, at the edge of the board. */
export function EvaluationBar({ coach }: { coach: Coach }): JSX.Element | null {
  const t = useText(coachText);
  const locale = useLocale();
  /** The bar keeps its height until the next position has been looked at. */
  const share = useRef(0.5);
  if (!analysing.value && coach.review.notes.value.length === 0) return null;
  const evaluation = coach.evaluation.value;
  const { ending } = coach.session.view.value;
  if (evaluation) share.current = evaluation.white;
  else if (ending) share.current = ending.winner ? EMPTY_OR_FULL[ending.winner] : 0.5;
  const score = evaluation && describeEvaluation(evaluation, locale);
  return (
    <div
      class="evaluation-bar"
      role="img"
      aria-label={t("analysis.bar", { score: score ?? "…" })}
      data-known={!!evaluation || !!ending}
      style={{ "--share": `${share.current * 100}%` }}
    >
      <i />
      {score && <b>{score}</b>}
    </div>
  );
}
