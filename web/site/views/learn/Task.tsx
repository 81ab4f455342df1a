import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { finished } from "../../state/storage/progress.ts";
import type { TaskBlock } from "./blocks.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { inline } from "./Prose.tsx";
import { Tick } from "./Tick.tsx";
import { chapterText, learnText } from "./text.ts";
import { useExercise } from "./use-exercise.ts";

/** A position with a move to try. The answer goes below the board, so that nothing shifts it. */
export function Task({ task }: { task: TaskBlock }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  const { verdict, boardRef, show } = useExercise(task);
  useLayoutEffect(() => {
    if (verdict === "done") finished.add(task.name, {});
  }, [verdict]);
  const missed = t(task.goal ? "learn.notThat" : "learn.missed");
  return (
    <figure class="learn-figure learn-task" data-outcome={verdict}>
      <figcaption>
        <span class="learn-kicker">
          {t("learn.try")}
          <Tick name={task.name} />
        </span>{" "}
        {inline(say(task.name))}
      </figcaption>
      <LiveBoard {...task.board} ref={boardRef} />
      <p class="learn-answer" aria-live="polite">
        {verdict === "done" && <Icon name="check" />}
        {verdict !== "open" && (verdict === "missed" ? missed : say(`${task.name}.done`))}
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
