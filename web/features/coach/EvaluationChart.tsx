import type { JSX } from "preact";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import { useLocale, useText } from "../../ui/surroundings.ts";
import type { GameReview } from "./game-review.ts";
import { describeEvaluation } from "./reasons.ts";
import { fallOf } from "./story.ts";
import { VerdictSign } from "./VerdictSign.tsx";

/** White's chances through the game. It is a slider too, which goes to any move. */
export function EvaluationChart({ review }: { review: GameReview }): JSX.Element {
  const t = useText(coachText);
  const locale = useLocale();
  const { session } = review;
  const notes = review.notes.value;
  const total = review.total.value;
  const nodes = [
    ...notes.slice(0, 1).map((note) => note.parent),
    ...notes.map((note) => note.node),
  ];
  const evaluations = nodes.map((node) => review.evaluationAt(node));
  const depthAt = (ply: number): number => 100 - 100 * (evaluations[ply]?.white ?? 0.5);
  const curve = nodes.map((_, ply) => `${ply} ${depthAt(ply).toFixed(1)}`).join("L");
  const ply = Math.min(session.view.value.ply, total);
  const evaluation = evaluations[ply];
  const score = evaluation ? describeEvaluation(evaluation, locale) : "…";
  const fall = fallOf(review.summary.value?.story);
  return (
    <div class="evaluation-chart">
      <svg viewBox={`0 0 ${total} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path class="black" d={`M0 0L${curve}V0z`} />
        <path class="white" d={`M0 100L${curve}V100z`} />
        {fall && <path class="fall" d={`M${fall.from - 1} 0V100H${fall.to}V0z`} />}
        <path class="level" d={`M0 50H${total}`} />
        <path class="now" d={`M${ply} 0V100`} />
      </svg>
      {review.faults().map(
        ({ ply, fault }) =>
          fault &&
          fault !== "inaccuracy" && (
            <span key={ply} style={{ left: `${(100 * ply) / total}%`, top: `${depthAt(ply)}%` }}>
              <VerdictSign remark={fault} named />
            </span>
          ),
      )}
      <input
        type="range"
        max={total}
        value={ply}
        aria-label={t("coach.chart")}
        aria-valuetext={t("coach.chart.at", { ply, score })}
        onInput={(event) => session.goTo(nodes[event.currentTarget.valueAsNumber])}
      />
    </div>
  );
}
