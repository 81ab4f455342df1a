import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { EngineMove } from "../../core/engine/index.ts";
import { scoreText } from "../../core/game/evaluation.ts";
import { writeLines } from "../../core/game/lines.ts";
import { faceOf } from "../../core/game/lookup.ts";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import { Segments, Switch } from "../../ui/Fields.tsx";
import { reveal } from "../../ui/reveal.ts";
import { useLocale, useText, useWords } from "../../ui/surroundings.ts";
import { TileIcon } from "../../ui/TileIcon.tsx";
import { Unavailable } from "../opponent/Unavailable.tsx";
import { isDecided, LINE_COUNTS, lineCount, unlimited } from "./analyser.ts";
import { analysing, type Coach } from "./coach.ts";
import { PENS } from "./drawings.ts";
import { describeEvaluation } from "./reasons.ts";

/** No panel is wide enough for more. A forced line takes more rows, since its end is its point. */
const LONGEST_LINE = 7;

interface AnalysisProps {
  coach: Coach;
  notation: string;
}

/** The switch for analysis, and what it finds. */
export function AnalysisPanel({ coach, notation }: AnalysisProps): JSX.Element {
  const t = useText(coachText);
  const locale = useLocale();
  const [best] = coach.lines.value;
  const depth = coach.analyser.analysis.value?.depth ?? 0;
  const idle = isDecided(coach.session.view.value) ? "over" : !coach.analyses.value && "waits";
  const failed = coach.analyses.value && coach.analyser.failed.value;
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
      {failed && <Unavailable onRetry={() => coach.analyser.retry()} />}
      {analysing.value && idle && <p class="analysis-lines">{t(`analysis.${idle}`)}</p>}
      {analysing.value && !idle && !failed && <Lines coach={coach} notation={notation} />}
      {analysing.value && <Effort />}
      {!analysing.value && <p class="small-print analysis-about">{t("analysis.about")}</p>}
    </div>
  );
}

function Effort(): JSX.Element {
  const t = useText(coachText);
  return (
    <details
      class="analysis-effort"
      onToggle={({ currentTarget }) => currentTarget.open && reveal(currentTarget)}
    >
      <summary>{t("analysis.effort")}</summary>
      <Segments
        label={t("analysis.count")}
        value={lineCount.value}
        options={LINE_COUNTS.map((count) => [count, count])}
        onChange={(count) => {
          lineCount.value = count;
        }}
      />
      <Switch
        label={t("analysis.unlimited")}
        checked={unlimited.value}
        onChange={(on) => {
          unlimited.value = on;
        }}
      />
    </details>
  );
}

/** A click on a move plays the line up to it. */
function Lines({ coach, notation }: AnalysisProps): JSX.Element {
  const t = useText(coachText);
  const words = useWords();
  const { session, picker } = coach;
  const lines = coach.lines.value;
  const written = useMemo(() => {
    const moves = lines.map((line) =>
      line.moves.slice(0, line.evaluation.forced ? undefined : LONGEST_LINE),
    );
    return moves.length > 0 ? writeLines(session, moves, notation) : [];
  }, [lines, notation]);
  const locale = useLocale();
  const tileFor = (move: EngineMove | undefined): JSX.Element | undefined => {
    const face = move ? faceOf(session.view.value, move.piece) : undefined;
    return face && <TileIcon face={face} />;
  };

  return (
    <ol
      class="analysis-lines"
      style={{ "--lines": lineCount.value }}
      aria-label={t("analysis.lines")}
      aria-busy={lines.length === 0}
    >
      {lines.map(({ evaluation, moves }, rank) => (
        <li key={rank} data-drawn={PENS[rank]?.color} data-forced={!!evaluation.forced}>
          <b>{scoreText(evaluation, locale)}</b>
          {tileFor(moves[0])}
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
