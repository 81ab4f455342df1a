import "./next-step.css";
import type { JSX } from "preact";
import { useText } from "../../../ui/surroundings.ts";
import { go } from "../../state/navigation.ts";
import { nextStep, type Step } from "../../state/progress/next-step.ts";
import { courseTitles, progressText } from "../../state/progress/text.ts";
import { reviewMyGame } from "../../state/review/entry.ts";
import { wholeOf } from "../../state/storage/format.ts";
import { finished, type GameResult } from "../../state/storage/progress.ts";
import { games } from "../../state/storage/saved-game.ts";
import { playComputer } from "../new-game/against-computer.ts";
import { levelNamed } from "../new-game/opponent.ts";
import { ProgressButton } from "./ProgressButton.tsx";

/** The button that takes the next step, and the way to the player's progress. */
export function NextStep({ step = nextStep() }: { step?: Step }): JSX.Element {
  const t = useText(progressText);
  const title = useText(courseTitles);
  const [name, take] = ((): [string, () => void] => {
    switch (step.kind) {
      case "play": {
        const level = levelNamed(step.level);
        if (level) return [t("step.level", { level }), () => playComputer({ level })];
        return [t("step.matched"), () => playComputer({ matched: true })];
      }
      case "review":
        return [t("step.review"), () => review(step.game)];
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
        {t("step.next", { step: name })}
      </button>
      <ProgressButton />
    </div>
  );
}

async function review({ id, player }: GameResult): Promise<void> {
  const saved = wholeOf(await games.get(id).catch(() => undefined));
  // A game that has been deleted gives way to the step after.
  if (saved) reviewMyGame(saved.pgn, player);
  else finished.put("review", {});
}
