import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { finished } from "../../state/storage/progress.ts";
import type { TaskBlock } from "./blocks.ts";
import { useExercise } from "./exercise.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { inline } from "./Prose.tsx";
import { Tick } from "./Tick.tsx";
import { chapterText, learnText } from "./text.ts";

/** A position with a move to try. The answer goes below the board, so that nothing shifts it. */
export function Task({ task }: { task: TaskBlock }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  const { outcome, wiring, show } = useExercise(task);
  useLayoutEffect(() => {
    if (outcome === "done") finished.add(task.name, {});
  }, [outcome]);
  const missed = t(task.goal ? "learn.notThat" : "learn.missed");
  return (
    <figure class="learn-figure learn-task" data-outcome={outcome}>
      <figcaption>
        <span class="learn-kicker">
          {t("learn.try")}
          <Tick name={task.name} />
        </span>{" "}
        {inline(say(task.name))}
      </figcaption>
      <LiveBoard {...task.board} {...wiring} />
      <p class="learn-answer" aria-live="polite">
        {outcome === "done" && <Icon name="check" />}
        {outcome !== "open" && (outcome === "done" ? say(`${task.name}.done`) : missed)}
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
