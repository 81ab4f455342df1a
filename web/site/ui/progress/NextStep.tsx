import "./next-step.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { courseTitlesText } from "../../../core/i18n/compiled/course-titles.ts";
import { progressText } from "../../../core/i18n/compiled/progress.ts";
import { useText } from "../../../ui/surroundings.ts";
import { go } from "../../state/navigation.ts";
import { nextStep, type Step } from "../../state/progress/next-step.ts";
import { reviewSavedGame } from "../../state/review/entry.ts";
import { wholeOf } from "../../state/storage/format.ts";
import { games, type SavedGame } from "../../state/storage/saved-game.ts";
import { playComputer } from "../new-game/against-computer.ts";
import { levelNamed } from "../new-game/opponent.ts";
import { ProgressTool } from "./ProgressButton.tsx";

/** The button that takes the next step, and the way to the player's progress. */
export function NextStep({ step: planned = nextStep() }: { step?: Step }): JSX.Element | null {
  const t = useText(progressText);
  const title = useText(courseTitlesText);
  const saved = useSavedGame(planned.kind === "review" ? planned.game.id : undefined);
  if (planned.kind === "review" && saved === undefined) return null;
  const step = saved === null ? nextStep({ deleted: true }) : planned;
  const [name, take] = ((): [string, () => void] => {
    switch (step.kind) {
      case "play": {
        const level = levelNamed(step.level);
        if (level) return [t("step.level", { level }), () => playComputer({ level })];
        return [t("step.matched"), () => playComputer({ matched: true })];
      }
      case "review":
        return [t("step.review"), () => saved && reviewSavedGame(saved, { coaching: true })];
      case "mistakes":
        return [t("step.mistakes", step), () => go("#/puzzles/mistakes")];
      case "lesson":
        return [
          t("step.lesson", { title: title(step.chapter) }),
          () => go(`#/learn/${step.chapter}`),
        ];
      case "tutorial":
        return [t("step.tutorial"), () => go("#/learn/tutorial")];
      case "puzzle":
        return [t("step.puzzle"), () => go("#/puzzles")];
    }
  })();
  return (
    <div class="next-step">
      <button type="button" class="button primary" onClick={take}>
        {name}
      </button>
      <ProgressTool />
    </div>
  );
}

/** A game as it is stored now: undefined while it is looked for, and null if it is not there. */
function useSavedGame(id: string | undefined): SavedGame | null | undefined {
  const [found, setFound] = useState<{ id: string; game: SavedGame | null }>();
  useLayoutEffect(() => {
    if (id === undefined) return;
    const look = async (): Promise<void> =>
      setFound({ id, game: wholeOf(await games.get(id).catch(() => undefined)) ?? null });
    void look();
    return games.watch(look);
  }, [id]);
  return found?.id === id ? found?.game : undefined;
}
