import type { JSX } from "preact";
import { puzzlesText } from "../../../core/i18n/compiled/puzzles.ts";
import { allPuzzles } from "../../../features/puzzle/catalogue.ts";
import { dailyPuzzle } from "../../../features/puzzle/daily.ts";
import type { Puzzle } from "../../../features/puzzle/puzzle.ts";
import { Select } from "../../../ui/Fields.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { dueMistakes } from "../../state/progress/mistakes.ts";
import { openDialog } from "../../ui/dialog/overlays.tsx";
import { ProgressButton, ProgressTool } from "../../ui/progress/ProgressButton.tsx";
import { PuzzleList } from "./PuzzleList.tsx";
import { isSolved, progress } from "./progress.ts";
import {
  changeFilter,
  DIFFICULTIES,
  EXPANSIONS,
  type Filter,
  filter,
  fitting,
  TOPICS,
} from "./selection.ts";

interface ChoiceProps {
  /** None while one of the player's own mistakes is on the board. */
  puzzle: Puzzle | undefined;
  /** The puzzle on the board is no longer among those wanted. */
  onLeave: () => void;
}

/** The filters, and the progress among the puzzles that fit them. */
export function PuzzleChoice({ puzzle, onLeave }: ChoiceProps): JSX.Element {
  const t = useText(puzzlesText);
  const due = dueMistakes().length;
  const isDaily = puzzle === dailyPuzzle(allPuzzles());
  const { topic, difficulty, expansions } = filter.value;
  const wanted = fitting(filter.value);
  const solved = wanted.filter(({ id }) => isSolved(progress.results.value.get(id))).length;
  const change = (changes: Partial<Filter>): void => {
    changeFilter(changes);
    if (!puzzle || !fitting(filter.peek()).includes(puzzle)) onLeave();
  };
  return (
    <div class="puzzle-choice">
      <div class="button-row">
        {!isDaily && (
          <a class="button" href="#/puzzles/daily">
            {t("puzzle.daily")}
          </a>
        )}
        {due > 0 && (
          <a class="button" href="#/puzzles/mistakes">
            {t("puzzle.due", { count: due })}
          </a>
        )}
        {isDaily && due === 0 ? <ProgressButton /> : <ProgressTool />}
      </div>
      <Select
        label={t("puzzle.topic")}
        value={topic}
        options={TOPICS.map((choice) => [choice, t(`puzzle.topic.${choice}`)])}
        onChange={(chosen) => change({ topic: chosen })}
      />
      <Select<Filter["difficulty"]>
        label={t("puzzle.difficulty")}
        value={difficulty}
        options={[
          ["any", t("puzzle.byRating")],
          ...DIFFICULTIES.map((grade) => [grade, t(`puzzle.difficulty.${grade}`)] as const),
        ]}
        onChange={(chosen) => change({ difficulty: chosen })}
      />
      <Select
        label={t("puzzle.expansions")}
        value={expansions}
        options={EXPANSIONS.map((choice) => [choice, t(`puzzle.${choice}`)])}
        onChange={(chosen) => change({ expansions: chosen })}
      />
      <button
        type="button"
        class="button puzzle-progress"
        style={{ "--done": `${(100 * solved) / wanted.length}%` }}
        onClick={() => openDialog((props) => <PuzzleList {...props} current={puzzle} />)}
      >
        {t("puzzle.list")} <span>{t("puzzle.progress", { solved, total: wanted.length })}</span>
      </button>
    </div>
  );
}
