import type { JSX } from "preact";
import { opponent } from "../../../core/game/lookup.ts";
import { named } from "../../../core/game/named.ts";
import { puzzlesText } from "../../../core/i18n/compiled/puzzles.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { listOf, translator } from "../../../core/i18n/text.ts";
import type { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import { allPuzzles } from "../../../features/puzzle/catalogue.ts";
import { dailyPuzzle } from "../../../features/puzzle/daily.ts";
import type { IconName } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import { go } from "../../state/navigation.ts";
import { dismissMistake, reschedule } from "../../state/progress/mistakes.ts";
import { openInReview } from "../../state/review/entry.ts";
import { toast } from "../../state/toasts.ts";
import { writeToClipboard } from "../../ui/controls/clipboard.ts";
import { progress } from "./progress.ts";
import { gradeOf, numberOf } from "./selection.ts";
import type { Task } from "./task.ts";

interface PanelProps {
  task: Task;
  attempt: PuzzleAttempt;
}

function useTitle(task: Task): string {
  const t = useText(puzzlesText);
  if (task.goal === "improve") return t("puzzle.own");
  return task === dailyPuzzle(allPuzzles())
    ? t("puzzle.daily")
    : t("puzzle.title", { number: numberOf(task) });
}

export function PuzzleHeading({ task, attempt }: PanelProps): JSX.Element {
  const t = useText(puzzlesText);
  const title = useTitle(task);
  const color = named.color(opponent(attempt.solver));
  const result = progress.results.value.get(task.id);
  const aim = task.goal === "win" && task.moves === 1 ? "now" : task.goal;
  return (
    <header class="puzzle-heading">
      <h2>{title}</h2>
      {task.goal !== "improve" && (
        <span class="puzzle-tag">{t(`puzzle.difficulty.${gradeOf(task)}`)}</span>
      )}
      {result && (
        <span class="puzzle-tag" data-result={result}>
          {t(`puzzle.state.${result}`)}
        </span>
      )}
      <p>{t(`puzzle.aim.${aim}`, { color, moves: attempt.moves })}</p>
      {result && result !== "failed" && task.goal !== "improve" && (
        <p>
          {t("puzzle.facts", {
            rating: task.rating,
            themes: listOf(task.themes.map((theme) => t(`puzzle.topic.${theme}`))),
          })}
        </p>
      )}
    </header>
  );
}

/** Stands in for the heading where the panel is folded away. */
export function PuzzleCaption({ task }: { task: Task }): JSX.Element {
  const t = useText(puzzlesText);
  return (
    <span class="puzzle-caption">
      {useTitle(task)}
      {task.goal !== "improve" && ` · ${t(`puzzle.difficulty.${gradeOf(task)}`)}`}
    </span>
  );
}

export function PuzzleTools({ task, attempt }: PanelProps): JSX.Element {
  const t = useText(puzzlesText);
  const { session } = attempt;
  const tool = (icon: IconName, label: string, run: () => void, disabled = false): JSX.Element => (
    <Tool icon={icon} label={label} disabled={disabled} onClick={run} />
  );
  const study = (): void => {
    // The review board has the engine's analysis, and lets any move be tried.
    if (task.goal === "improve") reschedule(task.id, false);
    else progress.spendFirstTry(task.id);
    openInReview(session.pgn(), { ply: 0 });
  };
  const dismiss = (): void => {
    const undo = dismissMistake(task.id);
    go("#/puzzles/mistakes");
    toast({
      say: (locale) => translator(puzzlesText, locale)("puzzle.dismissed"),
      action: { say: (locale) => translator(playText, locale)("play.undo"), run: undo },
    });
  };
  const revealed = ["showing", "shown", "solved"].includes(attempt.phase.value);
  return (
    <div class="tools">
      {tool("reset", t("puzzle.restart"), () => attempt.retry())}
      {tool("play", t("puzzle.solution"), () => attempt.showSolution(), revealed)}
      {tool("search", t("puzzle.study"), study)}
      {task.goal === "improve"
        ? tool("close", t("puzzle.dismiss"), dismiss)
        : tool("copy", t("puzzle.link"), copyLink)}
    </div>
  );
}

async function copyLink(): Promise<void> {
  const link = location.href;
  const copied = await writeToClipboard(link);
  toast({
    say: (locale) =>
      translator(puzzlesText, locale)(copied ? "puzzle.copied" : "puzzle.notCopied", { link }),
  });
}
