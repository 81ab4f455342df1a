import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Bug } from "../../core/game/types.ts";
import { guideText } from "../../core/i18n/compiled/guide.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { useSinglePress } from "../../ui/single-press.ts";
import { useText, useWords } from "../../ui/surroundings.ts";
import { TileIcon } from "../../ui/TileIcon.tsx";
import { ExampleBoard } from "./ExampleBoard.tsx";
import type { Outcome } from "./exercise.ts";
import { LESSONS } from "./lessons.ts";
import { TaskBoard } from "./TaskBoard.tsx";

interface Props {
  bug: Bug;
  /** Is called when the reader has done the last of the positions that were left. */
  onDone: () => void;
}

/** One bug's lesson: its rule, an example, and positions to try. It fills its container. */
export default function GuideLesson(props: Props): JSX.Element {
  return <Lesson key={props.bug} {...props} />;
}

function Lesson({ bug, onDone }: Props): JSX.Element {
  const t = useText(guideText);
  const words = useWords();
  const { example, tasks } = LESSONS[bug];
  // Step 0 is the example.
  const [step, setStep] = useState(0);
  const [outcome, setOutcome] = useState<Outcome>("open");
  const task = tasks[step - 1];
  const last = step === tasks.length;

  const [left] = useState(() => new Set(tasks));
  useLayoutEffect(() => {
    if (outcome === "done" && task && left.delete(task) && left.size === 0) onDone();
  }, [outcome]);

  const open = (next: number): void => {
    setStep(next);
    setOutcome("open");
  };

  // The button stays in place from step to step, so a double tap would skip one.
  const onward = useSinglePress(() => open(last ? 0 : step + 1));

  const rule = t(`guide.${bug}.rule`);
  const sayings = tasks.map(({ name }) => ({
    open: t(`guide.${name}`),
    done: t(`guide.${name}.done`),
    missed: t("guide.missed"),
  }));

  return (
    <div class="guide" data-outcome={outcome}>
      <div class="guide-title">
        <TileIcon face={{ color: "white", bug }} />
        <strong>{words.bug(bug)}</strong>
        <span>
          {task ? t("guide.progress", { step, count: tasks.length }) : t("guide.example")}
        </span>
      </div>
      <div class="guide-text">
        <p aria-live="polite">
          {outcome === "done" && <Icon name="check" />}
          {sayings[step - 1]?.[outcome] ?? rule}
        </p>
        {/* Every text takes up its room unseen, so the board never changes size. */}
        {[rule, ...sayings.flatMap(({ open, done }) => [open, done])].map((text) => (
          <p key={text} class="guide-room">
            {text !== rule && <Icon name="check" />}
            {text}
          </p>
        ))}
      </div>
      {task ? (
        <TaskBoard key={step} task={task} outcome={outcome} onOutcome={setOutcome} />
      ) : (
        <ExampleBoard example={example} label={rule} />
      )}
      <div class="guide-steps">
        <IconButton
          icon="previous"
          label={t("guide.previous")}
          disabled={!task}
          onClick={() => open(step - 1)}
        />
        <button
          type="button"
          class={!task || (outcome === "done" && !last) ? "button primary" : "button"}
          {...onward}
        >
          {t(last ? "guide.restart" : task ? "guide.next" : "guide.try")}
        </button>
      </div>
    </div>
  );
}
