import type { JSX } from "preact";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import type { TaskBlock } from "./blocks.ts";
import { useExercise } from "./exercise.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { inline } from "./Prose.tsx";
import { chapterText, learnText } from "./text.ts";

/** A position with a move to try. The answer goes below the board, so that nothing shifts it. */
export function Task({ task }: { task: TaskBlock }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  const { outcome, wiring, show } = useExercise(task);
  return (
    <figure class="learn-figure learn-task" data-outcome={outcome}>
      <figcaption>
        <span class="learn-kicker">{t("learn.try")}</span> {inline(say(task.name))}
      </figcaption>
      <LiveBoard {...task.board} {...wiring} />
      <p class="learn-answer" aria-live="polite">
        {outcome === "done" && <Icon name="check" />}
        {outcome !== "open" && (outcome === "done" ? say(`${task.name}.done`) : t("learn.missed"))}
      </p>
      <div class="learn-tools">
        <button type="button" class="learn-quiet" onClick={show}>
          <Icon name="hint" />
          {t("learn.show")}
        </button>
      </div>
    </figure>
  );
}
