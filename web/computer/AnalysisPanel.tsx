import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { writeLines } from "../game/lines.ts";
import { Switch } from "../panels/Fields.tsx";
import { useLocale, useText, useWords } from "../panels/surroundings.ts";
import { settings } from "../storage/settings.ts";
import { isDecided } from "./analyser.ts";
import { analysing, type Coach } from "./coach.ts";
import { coachText } from "./coach-text.ts";
import { PENS } from "./drawings.ts";
import { scoreText } from "./evaluation.ts";
import { describeEvaluation } from "./reasons.ts";

/** No panel is wide enough for more. */
const LONGEST_LINE = 7;

/** The switch for analysis, and what it finds. */
export function AnalysisPanel({ coach }: { coach: Coach }): JSX.Element {
  const t = useText(coachText);
  const locale = useLocale();
  const [best] = coach.lines.value;
  const depth = coach.analyser.analysis.value?.depth ?? 0;
  const idle = isDecided(coach.session.view.value) ? "over" : !coach.analyses.value && "waits";
  return (
    <div class="analysis">
      <Switch
        label={t("analysis.switch")}
        checked={analysing.value}
        onChange={(on) => {
          analysing.value = on;
        }}
      />
      {best && (
        <p class="analysis-score">
          <b>{describeEvaluation(best.evaluation, locale)}</b>{" "}
          {!best.evaluation.forced && t("analysis.depth", { depth })}
        </p>
      )}
      {analysing.value &&
        (idle ? <p class="analysis-lines">{t(`analysis.${idle}`)}</p> : <Lines coach={coach} />)}
    </div>
  );
}

/** A click on a move plays the line up to it. */
function Lines({ coach }: { coach: Coach }): JSX.Element {
  const t = useText(coachText);
  const words = useWords();
  const { session, picker } = coach;
  const { notation } = settings.value;
  const lines = coach.lines.value;
  const written = useMemo(() => {
    const moves = lines.map((line) => line.moves.slice(0, LONGEST_LINE));
    return moves.length > 0 ? writeLines(session, moves, notation) : [];
  }, [lines, notation]);

  return (
    <ol class="analysis-lines" aria-label={t("analysis.lines")} aria-busy={lines.length === 0}>
      {lines.map(({ evaluation, moves }, rank) => (
        <li key={rank} data-pen={PENS[rank]?.color}>
          <b>{scoreText(evaluation)}</b>
          <span class="analysis-moves">
            {written[rank]?.map(({ spelt }, index) => (
              <button
                type="button"
                class="move"
                key={index}
                // One stop for each line: the next analysis offers the rest.
                tabIndex={index === 0 ? 0 : -1}
                onClick={() => coach.play(moves.slice(0, index + 1))}
                onPointerEnter={() => index === 0 && picker.preview(moves[0] ?? undefined)}
                onPointerLeave={() => picker.preview(undefined)}
              >
                {spelt.piece ? spelt.text : words.t("history.pass")}
              </button>
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}
