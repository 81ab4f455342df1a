import "./puzzles.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PUZZLES } from "../../../features/puzzle/catalogue.ts";
import { useText } from "../../../ui/surroundings.ts";
import type { ViewProps } from "../../state/navigation.ts";
import { PuzzleBoard } from "./PuzzleBoard.tsx";
import { progress } from "./progress.ts";
import { addressOf, filter, nextPuzzle } from "./selection.ts";
import { puzzleText } from "./text.ts";

/** `#/puzzles/ID` is one puzzle, and `#/puzzles` leads to the first that has not been tried. */
export default function PuzzlesView({ path }: ViewProps): JSX.Element | null {
  const t = useText(puzzleText);
  useLayoutEffect(() => progress.follow(), []);
  useLayoutEffect(() => {
    const first = !path && nextPuzzle(filter.peek(), progress.results.peek());
    if (first) location.replace(addressOf(first));
  }, [path]);

  const puzzle = PUZZLES.find(({ id }) => id === path);
  if (puzzle) return <PuzzleBoard puzzle={puzzle} />;
  if (!path) return null;
  return (
    <div class="standby">
      <h2>{t("puzzle.unknown")}</h2>
      <a class="button primary" href="#/puzzles">
        {t("puzzle.browse")}
      </a>
    </div>
  );
}
