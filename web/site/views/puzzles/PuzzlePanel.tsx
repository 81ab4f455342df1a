import type { JSX } from "preact";
import { opponent } from "../../../core/game/lookup.ts";
import { translator } from "../../../core/i18n/text.ts";
import type { PuzzleAttempt } from "../../../features/puzzle/attempt.ts";
import type { Puzzle } from "../../../features/puzzle/catalogue.ts";
import type { IconName } from "../../../ui/Icon.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import { openInReview } from "../../state/review/entry.ts";
import { toast } from "../../state/toasts.ts";
import { writeToClipboard } from "../../ui/clipboard.ts";
import { progress } from "./progress.ts";
import { gradeOf, numberOf } from "./selection.ts";
import { puzzleText } from "./text.ts";

interface PanelProps {
  puzzle: Puzzle;
  attempt: PuzzleAttempt;
}

export function PuzzleHeading({ puzzle, attempt }: PanelProps): JSX.Element {
  const t = useText(puzzleText);
  const color = useWords().color(opponent(attempt.solver));
  const result = progress.results.value.get(puzzle.id);
  return (
    <header class="puzzle-heading">
      <h2>{t("puzzle.title", { number: numberOf(puzzle) })}</h2>
      <span class="puzzle-tag">{t(`puzzle.difficulty.${gradeOf(puzzle)}`)}</span>
      {result && (
        <span class="puzzle-tag" data-result={result}>
          {t(`puzzle.state.${result}`)}
        </span>
      )}
      <p>
        {t(puzzle.moves === 1 ? "puzzle.aimNow" : "puzzle.aim", { color, moves: puzzle.moves })}
      </p>
    </header>
  );
}

/** Stands in for the heading where the panel is folded away. */
export function PuzzleCaption({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const t = useText(puzzleText);
  return (
    <span class="puzzle-caption">
      {t("puzzle.title", { number: numberOf(puzzle) })} ·{" "}
      {t(`puzzle.difficulty.${gradeOf(puzzle)}`)}
    </span>
  );
}

export function PuzzleTools({ puzzle, attempt }: PanelProps): JSX.Element {
  const t = useText(puzzleText);
  const { session } = attempt;
  const tool = (icon: IconName, label: string, run: () => void, disabled = false): JSX.Element => (
    <Tool icon={icon} label={label} disabled={disabled} onClick={run} />
  );
  const study = (): void => {
    // The review board has the engine's analysis, and lets any move be tried.
    progress.spendFirstTry(puzzle.id);
    openInReview(session.pgn(), 0);
  };
  const revealed = ["showing", "shown", "solved"].includes(attempt.phase.value);
  return (
    <div class="tools">
      {tool("reset", t("puzzle.restart"), () => attempt.retry())}
      {tool("play", t("puzzle.solution"), () => attempt.showSolution(), revealed)}
      {tool("search", t("puzzle.study"), study)}
      {tool("copy", t("puzzle.link"), copyLink)}
    </div>
  );
}

async function copyLink(): Promise<void> {
  const link = location.href;
  const copied = await writeToClipboard(link);
  toast({
    say: (locale) =>
      translator(puzzleText, locale)(copied ? "puzzle.copied" : "puzzle.notCopied", { link }),
  });
}
