import type { JSX } from "preact";
import { puzzlesText } from "../../../core/i18n/compiled/puzzles.ts";
import { HintNotice } from "../../../features/opponent/HintNotice.tsx";
import type { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import { Prompt } from "../../../ui/Messages.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { latestChange } from "../../state/progress/puzzles.ts";
import { sayRating } from "../../state/progress/rating.ts";
import { daysUntil } from "../../state/progress/schedule.ts";
import { mistakes } from "../../state/storage/progress.ts";
import { locale } from "../../state/surroundings.ts";
import { progress } from "./progress.ts";
import { ratedAttempt, solvedCleanly } from "./recording.ts";
import { changeFilter, DIFFICULTIES } from "./selection.ts";
import type { Task } from "./task.ts";

interface PromptsProps {
  task: Task;
  attempt: PuzzleAttempt;
  onNext: () => void;
}

/** What lies on a puzzle's board. */
export function PuzzlePrompts(props: PromptsProps): JSX.Element {
  const t = useText(puzzlesText);
  const { attempt } = props;
  const { session } = attempt;
  const phase = attempt.phase.value;
  const { next, lineEnd } = session.view.value;
  if (phase === "solved" || phase === "shown") return <Outcome {...props} />;
  if (attempt.open.value && next !== undefined) {
    return (
      <Prompt class="past" text={t("puzzle.past")}>
        <button type="button" class="button primary" onClick={() => session.goTo(lineEnd)}>
          {t("puzzle.return")}
        </button>
      </Prompt>
    );
  }
  if (phase === "refuting") {
    return (
      <p class="notice" data-tone="refusal">
        {t(`puzzle.${props.task.goal}.refuting`)}
      </p>
    );
  }
  if (phase === "wrong" && !attempt.hinted.value) {
    const change = ratedAttempt.value === attempt && latestChange(props.task.id);
    return (
      <>
        {change && (
          <p class="notice">{t("puzzle.rated", { rating: sayRating(locale.value, ...change) })}</p>
        )}
        <button type="button" class="button puzzle-offer" onClick={() => attempt.showSolution()}>
          {t("puzzle.giveUp")}
        </button>
      </>
    );
  }
  return <HintNotice hint={attempt.hinted.value} />;
}

function Outcome({ task, attempt, onNext }: PromptsProps): JSX.Element {
  const t = useText(puzzlesText);
  const solved = attempt.phase.value === "solved";
  const harder = solved && task.goal !== "improve" && DIFFICULTIES[task.difficulty];
  const remarks = (): (string | false | undefined)[] => {
    const mistake = task.goal === "improve" && mistakes.get(task.id);
    const days = mistake && daysUntil(mistake);
    if (mistake) return [days ? t("puzzle.returns", { days }) : t("puzzle.learnt")];
    if (progress.unsaved.value) return [t("puzzle.unsaved")];
    const change = ratedAttempt.value === attempt && latestChange(task.id);
    return [
      solved && solvedCleanly.value && t("puzzle.clean"),
      change && t("puzzle.rated", { rating: sayRating(locale.value, ...change) }),
    ];
  };
  return (
    <Prompt
      class={solved ? "ending" : "shown"}
      text={t(solved ? "puzzle.solved" : "puzzle.shown")}
      detail={remarks().filter(Boolean).join("\n")}
    >
      <button type="button" class="button primary" onClick={() => onNext()}>
        {t("puzzle.nextPuzzle")}
      </button>
      {harder && (
        <button
          type="button"
          class="button"
          onClick={() => {
            changeFilter({ difficulty: harder });
            onNext();
          }}
        >
          {t("puzzle.harder")}
        </button>
      )}
      {!solved && (
        <button type="button" class="button" onClick={() => attempt.retry()}>
          {t("puzzle.retry")}
        </button>
      )}
    </Prompt>
  );
}
