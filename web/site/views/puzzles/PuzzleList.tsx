import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { puzzlesText } from "../../../core/i18n/compiled/puzzles.ts";
import type { Puzzle } from "../../../features/puzzle/puzzle.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/surroundings.ts";
import type { DialogProps } from "../../ui/dialog/overlays.tsx";
import { isSolved, progress, type Standing } from "./progress.ts";
import { addressOf, DIFFICULTIES, filter, fitting, gradeOf, numberOf } from "./selection.ts";

const SIGNS: Record<Standing, string> = { solved: "★", helped: "✓", seen: "○", failed: "✕" };

/** A link to each puzzle, by difficulty. */
export function PuzzleList({ current, onClose }: DialogProps & { current?: Puzzle }): JSX.Element {
  const t = useText(puzzlesText);
  const results = progress.results.value;
  const here = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => here.current?.focus(), []);

  const link = (puzzle: Puzzle): JSX.Element => {
    const result = results.get(puzzle.id);
    const name = [
      t("puzzle.title", { number: numberOf(puzzle) }),
      puzzle.goal === "win" ? t("puzzle.winIn", puzzle) : t("puzzle.topic.defend"),
      ...(result ? [t(`puzzle.state.${result}`)] : []),
    ].join(", ");
    return (
      <a
        key={puzzle.id}
        ref={puzzle === current ? here : undefined}
        href={addressOf(puzzle)}
        title={name}
        aria-label={name}
        aria-current={puzzle === current ? "page" : undefined}
        data-result={result}
        data-sign={result && SIGNS[result]}
        onClick={onClose}
      >
        {numberOf(puzzle)}
      </a>
    );
  };

  return (
    <Dialog title={t("puzzle.list")} onClose={onClose}>
      <p class="small-print puzzle-legend">
        {(["solved", "helped", "seen", "failed"] as const).map((result) => (
          <span key={result}>{`${SIGNS[result]} ${t(`puzzle.state.${result}`)}`}</span>
        ))}
      </p>
      {DIFFICULTIES.map((difficulty) => {
        const puzzles = fitting({ ...filter.value, difficulty });
        if (puzzles.length === 0) return null;
        const solved = puzzles.filter(({ id }) => isSolved(results.get(id))).length;
        return (
          <details
            class="puzzle-grade"
            key={difficulty}
            open={current && difficulty === gradeOf(current)}
          >
            <summary>
              <b>{t(`puzzle.difficulty.${difficulty}`)}</b>{" "}
              <span>{t("puzzle.progress", { solved, total: puzzles.length })}</span>
            </summary>
            <div>{puzzles.map(link)}</div>
          </details>
        );
      })}
    </Dialog>
  );
}
