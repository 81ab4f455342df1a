import type { JSX } from "preact";
import { useCallback, useEffect, useMemo } from "preact/hooks";
import type { Scene, Tile } from "../../board/index.ts";
import { named } from "../../core/game/named.ts";
import { Picker } from "../../core/game/picker.ts";
import { guideText } from "../../core/i18n/compiled/guide.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { useText } from "../../ui/surroundings.ts";
import { Table } from "../../ui/Table.tsx";
import { answers, type Outcome } from "./exercise.ts";
import type { Task } from "./lessons.ts";
import { attemptOf, useLesson } from "./setup.ts";

/** How long a wrong move stays on the board, in milliseconds. */
const MISS_SHOWN = 2000;

interface TaskBoardProps {
  task: Task;
  outcome: Outcome;
  /** Must keep its identity between renders. */
  onOutcome: (outcome: Outcome) => void;
}

/** A position to try. A trap is done when the rules refuse its move. */
export function TaskBoard({ task, outcome, onOutcome }: TaskBoardProps): JSX.Element {
  const t = useText(guideText);
  const session = useLesson(task.position, task.lead);
  const start = useMemo(() => session.view.peek(), [session]);
  const goal = useMemo(() => attemptOf(task.move), [task]);

  const picker = useMemo(
    () =>
      new Picker(session, {
        locked: () => session.view.value.node !== start.node,
        play: (move) => {
          session.play(move);
          onOutcome(answers(task, move) ? "done" : "missed");
        },
        refused: ({ rule }, attempt) => {
          if (answers(task, attempt, rule)) onOutcome("done");
        },
      }),
    [session, start, task, onOutcome],
  );

  const reset = useCallback((): void => {
    session.goTo(start.node);
    picker.cancel();
    onOutcome("open");
  }, [session, start, picker, onOutcome]);

  useEffect(() => {
    if (outcome !== "missed") return;
    const timer = setTimeout(reset, MISS_SHOWN);
    return () => clearTimeout(timer);
  }, [outcome, reset]);

  const decorate = useCallback(
    (scene: Scene): Scene => {
      const explains = outcome === "done" && picker.notice.value?.tone === "refusal";
      if (!picker.open.value || explains) return scene;
      return { ...scene, marks: [...(scene.marks ?? []), { kind: "reference", cell: goal.to }] };
    },
    [picker, goal, outcome],
  );

  // A trap's tile may have no move at all, and a drag should still bring the reason.
  const canDrag = ({ piece }: Tile): boolean =>
    picker.open.peek() && (piece === goal.piece || !!picker.scene.peek().movable?.includes(piece));

  return (
    <div class="guide-board">
      <p class="unseen">{t("guide.marked", { where: named.where(start, goal.to, goal.piece) })}</p>
      <Table
        picker={picker}
        hands={false}
        decorate={decorate}
        options={{ guest: true, arrowKeys: "onceActive", canDrag }}
      />
      <IconButton class="guide-action" icon="reset" label={t("guide.reset")} onClick={reset} />
    </div>
  );
}
