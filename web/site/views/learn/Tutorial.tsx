import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { presets, Session } from "../../../core/game/session.ts";
import { attemptOf } from "../../../features/guide/setup.ts";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { startMatch } from "../../state/match/current.ts";
import { Match } from "../../state/match/match.ts";
import { go } from "../../state/navigation.ts";
import { useExercise } from "./exercise.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { inline } from "./Prose.tsx";
import { STEPS, type Step } from "./steps.ts";
import { Title } from "./Title.tsx";
import { learnText, tutorialText } from "./text.ts";

/** In milliseconds: how long Black waits, and how long a wrong move stays on the board. */
const REPLY_DELAY = 700;
const MISS_SHOWN = 1800;

/** The game after each finished step. It outlives the view, so a look at a chapter loses nothing. */
export const records = signal<readonly string[]>([]);

export function Tutorial(): JSX.Element {
  const t = useText(learnText);
  const index = records.value.length;
  const step = STEPS[index];
  const progress = t("tutorial.progress", { step: index + 1, count: STEPS.length });
  return (
    <div class="learn-tutorial">
      <header>
        <Title text={t("tutorial.title")} />
        <span>{progress}</span>
        <a class="icon-button" href="#/learn" aria-label={t("learn.contents")}>
          <Icon name="close" />
        </a>
        <progress value={index + 1} max={STEPS.length} aria-label={progress} />
      </header>
      {step && <Turn key={index} step={step} last={index === STEPS.length - 1} />}
    </div>
  );
}

function Turn({ step, last }: { step: Step; last: boolean }): JSX.Element {
  const t = useText(learnText);
  const say = useText(tutorialText);
  const { outcome, wiring, show } = useExercise(step);
  const { ref: board } = wiring;
  const coach = useRef<HTMLParagraphElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const before = records.value;
  const done = outcome === "done";

  // Once Black has answered, the board refuses the same answer, so this may be called again.
  const reply = (): void => {
    if (step.reply) board.current?.play(attemptOf(step.reply));
  };

  useEffect(() => {
    if (outcome === "open") return;
    const timer = done
      ? setTimeout(reply, REPLY_DELAY)
      : setTimeout(() => board.current?.reset(), MISS_SHOWN);
    return () => clearTimeout(timer);
  }, [outcome]);

  useLayoutEffect(() => {
    if (done) button.current?.focus();
    else if (before.length > 0) coach.current?.focus();
  }, [done, before]);

  const next = (): void => {
    reply();
    records.value = [...before, board.current?.write() ?? ""];
  };

  const text = done ? say(`${step.name}.done`) : say(step.name);
  const onward = last
    ? { label: t("tutorial.play"), act: playComputer }
    : { label: t("learn.next"), act: next };

  return (
    <>
      <div class="learn-coach" data-outcome={outcome}>
        <p aria-live="polite" tabIndex={-1} ref={coach}>
          {done && <Icon name="check" />}
          <span>{outcome === "missed" ? t("tutorial.missed") : inline(text)}</span>
        </p>
        {/* Every text takes up its room unseen, so the board never changes size. */}
        {STEPS.flatMap(({ name }) => [name, `${name}.done` as const]).map((name) => (
          <p key={name} class="learn-room">
            {name.endsWith(".done") && <Icon name="check" />}
            <span>{inline(say(name))}</span>
          </p>
        ))}
      </div>
      <LiveBoard
        mode="try"
        rules="classic"
        moves={before.at(-1)}
        marks={last ? undefined : step.move.split(" ")[1]}
        inert={done}
        {...wiring}
      />
      <footer>
        <IconButton
          icon="previous"
          label={t("learn.previous")}
          disabled={before.length === 0}
          onClick={() => {
            records.value = before.slice(0, -1);
          }}
        />
        {done && last && (
          <button type="button" class="button" onClick={() => leaveFor("#/learn/setup")}>
            {t("tutorial.read")}
          </button>
        )}
        <button
          type="button"
          class={done ? "button primary" : "button"}
          ref={button}
          onClick={done ? onward.act : show}
        >
          {done ? onward.label : t("learn.show")}
        </button>
      </footer>
    </>
  );
}

function leaveFor(fragment: string): void {
  // The game is forgotten after the view has gone, so that the first step does not flash past.
  addEventListener("hashchange", () => (records.value = []), { once: true });
  go(fragment);
}

function playComputer(): void {
  const computer = { color: "black", level: 1 } as const;
  startMatch(Match.start(Session.start(presets().classic), { computer }));
  leaveFor("#/");
}
