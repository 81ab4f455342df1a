import "./puzzles.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { puzzlesText } from "../../../core/i18n/compiled/puzzles.ts";
import { allPuzzles } from "../../../features/puzzle/catalogue.ts";
import { dailyPuzzle } from "../../../features/puzzle/daily.ts";
import { useText } from "../../../ui/surroundings.ts";
import type { ViewProps } from "../../state/navigation.ts";
import { dueMistakes } from "../../state/progress/mistakes.ts";
import { PuzzleBoard } from "./PuzzleBoard.tsx";
import { progress } from "./progress.ts";
import { addressOf, filter, nextPuzzle } from "./selection.ts";
import { addressOfMistake, taskAt } from "./task.ts";

/** Where an address leads that names no task of its own. */
function forwarded(path: string): string | undefined {
  if (path === "mistakes") return dueMistakes().map(addressOfMistake)[0];
  if (path === "daily") return [dailyPuzzle(allPuzzles()) ?? []].flat().map(addressOf)[0];
  const next = !path && nextPuzzle(filter.peek(), progress.results.peek());
  return next ? addressOf(next) : undefined;
}

/** `#/puzzles/ID` is one puzzle. `#/puzzles`, `…/daily` and `…/mistakes` each lead to one. */
export default function PuzzlesView({ path }: ViewProps): JSX.Element | null {
  const t = useText(puzzlesText);
  useLayoutEffect(() => progress.follow(), []);
  useLayoutEffect(() => {
    const address = forwarded(path);
    if (address) location.replace(address);
  }, [path]);

  const task = useMemo(() => taskAt(path), [path]);
  if (task) return <PuzzleBoard task={task} />;
  if (forwarded(path)) return null;
  return (
    <div class="standby">
      <h2>{t(path === "mistakes" ? "puzzle.noneDue" : "puzzle.unknown")}</h2>
      {path === "mistakes" && <p>{t("puzzle.noneDue.about")}</p>}
      <a class="button primary" href="#/puzzles">
        {t("puzzle.browse")}
      </a>
    </div>
  );
}
