import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { presets, Session } from "../../../core/game/session.ts";
import { attemptOf } from "../../../features/guide/setup.ts";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { go } from "../../state/navigation.ts";
import { finished } from "../../state/storage/progress.ts";
import { playComputer } from "../../ui/new-game/against-computer.ts";
import { bookmark, bookmarkedStep, forgetBookmark } from "./bookmark.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { inline } from "./Prose.tsx";
import { STEPS, type Step } from "./steps.ts";
import { Title } from "./Title.tsx";
import { learnText, tutorialText } from "./text.ts";
import { useExercise } from "./use-exercise.ts";

/** In milliseconds: how long Black waits, and how long a wrong move stays on the board. */
const REPLY_DELAY = 700;
const MISS_SHOWN = 1800;

export function Tutorial(): JSX.Element {
  const t = useText(learnText);
  const [index, setIndex] = useState(bookmarkedStep);
  useLayoutEffect(() => bookmark(index), [index]);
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
      {step && <Turn key={index} step={step} index={index} onTurn={setIndex} />}
    </div>
  );
}

interface TurnProps {
  step: Step;
  index: number;
  onTurn: (index: number) => void;
}

function Turn({ step, index, onTurn }: TurnProps): JSX.Element {
  const t = useText(learnText);
  const say = useText(tutorialText);
  const { verdict, boardRef: board, show } = useExercise(step);
  // The tutorial is one game, which goes on whoever finds the move.
  const outcome = verdict === "shown" ? "done" : verdict;
  const coach = useRef<HTMLParagraphElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const moves = useMemo(() => gameBefore(index), [index]);
  const last = index === STEPS.length - 1;
  const done = outcome === "done";

  const reply = (): void => {
    if (step.reply) board.current?.play(attemptOf(step.reply));
  };

  useLayoutEffect(() => {
    if (outcome === "open") return;
    if (done && last) {
      finished.add("tutorial", {});
      forgetBookmark();
    }
    const timer = done
      ? setTimeout(reply, REPLY_DELAY)
      : setTimeout(() => board.current?.reset(), MISS_SHOWN);
    return () => clearTimeout(timer);
  }, [outcome]);

  useLayoutEffect(() => {
    if (done) button.current?.focus();
    else if (index > 0) coach.current?.focus();
  }, [done, index]);

  const text = done ? say(`${step.name}.done`) : say(step.name);
  const missed = t(last ? "tutorial.noWin" : "tutorial.missed");
  const onward = last
    ? { label: t("tutorial.play"), act: playFirstLevel }
    : { label: t("learn.next"), act: () => onTurn(index + 1) };

  return (
    <>
      <div class="learn-coach" data-outcome={outcome}>
        <p aria-live="polite" tabIndex={-1} ref={coach}>
          {done && <Icon name="check" />}
          <span>{outcome === "missed" ? missed : inline(text)}</span>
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
        moves={moves}
        marks={last ? undefined : step.move.split(" ")[1]}
        inert={done}
        ref={board}
      />
      <footer>
        <IconButton
          icon="previous"
          label={t("learn.previous")}
          disabled={index === 0}
          onClick={() => onTurn(index - 1)}
        />
        {/* Each button has its own place, so that a double tap cannot press both. */}
        {done && last ? (
          <button key="read" type="button" class="button" onClick={() => go("#/learn/setup")}>
            {t("tutorial.read")}
          </button>
        ) : (
          <button key="show" type="button" class="button" disabled={done} onClick={show}>
            {t("learn.show")}
          </button>
        )}
        <button
          type="button"
          class={done ? "button primary" : "button"}
          ref={button}
          disabled={!done}
          onClick={onward.act}
        >
          {onward.label}
        </button>
      </footer>
    </>
  );
}

/** The game at a step comes from the script, so nothing that was tried earlier can spoil it. */
function gameBefore(index: number): string {
  const session = Session.start(presets().classic);
  for (const { move, refusedBy, reply } of STEPS.slice(0, index)) {
    if (!refusedBy) session.play(attemptOf(move));
    if (reply) session.play(attemptOf(reply));
  }
  const pgn = session.pgn();
  session.dispose();
  return pgn;
}

function playFirstLevel(): void {
  playComputer({ color: "white", level: "1" }, presets().classic);
}
