import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { named } from "../core/game/named.ts";
import { nodesByPly } from "../core/public/terms.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Stepper } from "../ui/Stepper.tsx";
import { useText, useWords } from "../ui/surroundings.ts";
import type { Activity } from "./activity.ts";
import { retryAll } from "./retry.ts";
import { embedText } from "./text.ts";

interface Props {
  activity: Activity;
}

/** What is going on, and the buttons. `children` come last. */
export function Bar({ activity, children }: Props & { children: ComponentChildren }): JSX.Element {
  const { playable, session, progress } = activity;
  return (
    <div class="bar" data-progress={progress.value}>
      {playable ? <PlayStatus activity={activity} /> : <ReplayStatus activity={activity} />}
      {playable ? <PlayButtons activity={activity} /> : <Stepper session={session} />}
      {children}
    </div>
  );
}

function ReplayStatus({ activity }: Props): JSX.Element {
  const t = useText(embedText);
  const words = useWords();
  const { session, notation } = activity;
  const { node } = session.view.value;
  const entry = session.entry(node, notation);
  const mainLine = useMemo(() => nodesByPly(session), [session]);
  const text = entry?.spelt.piece ? entry.spelt.text : words.t("history.pass");
  return (
    <p class="status" role="status">
      {entry ? (
        <span>
          {!mainLine.includes(node) && <small>{t("embed.variation")} </small>}
          {entry.ply}.{" "}
          <code>
            {text}
            {entry.sign}
          </code>
        </span>
      ) : (
        t("embed.start")
      )}
    </p>
  );
}

function PlayStatus({ activity }: Props): JSX.Element {
  const t = useText(embedText);
  const words = useWords();
  const { goal, start, attempt, opponent } = activity;
  const view = activity.session.view.value;
  const progress = activity.progress.value;
  const count = attempt?.left.value ?? 1;
  const say = (): string => {
    if (opponent.failed.value || progress === "unavailable") return t("embed.fault.engine");
    if (!goal) return opponent.toMove.value ? t("embed.thinking") : words.status(view);
    if (activity.unreachable.value && attempt?.open.value) {
      return t("embed.puzzle.unsolvable", { count });
    }
    if (activity.unreachable.value && !attempt) return t("embed.fault.noSolution");
    if (progress !== "start") return t(`embed.puzzle.${progress}`, { count });
    return t(`embed.goal.${goal.kind}`, { color: named.color(start.turn), count });
  };
  return (
    <p class="status" role="status" data-over={!!view.ending}>
      {(progress === "solved" || progress === "right") && <Icon name="check" />}
      {say()}
    </p>
  );
}

function PlayButtons({ activity }: Props): JSX.Element {
  const t = useText(embedText);
  const { goal, attempt, opponent, progress } = activity;
  const stuck = progress.value === "missed";
  return (
    <>
      {opponent.failed.value && (
        <IconButton icon="play" class="urged" label={t("embed.retry")} onClick={retryAll} />
      )}
      {attempt && (
        <IconButton
          icon={attempt.hinted.value?.shows === "move" ? "play" : "hint"}
          label={t(attempt.hinted.value?.shows === "move" ? "embed.solution" : "embed.hint")}
          disabled={!attempt.open.value}
          onClick={() =>
            attempt.hinted.peek()?.shows === "move" ? attempt.showSolution() : attempt.hint()
          }
        />
      )}
      {!goal && (
        <IconButton
          icon="undo"
          label={t("embed.undo")}
          disabled={!activity.canUndo}
          onClick={() => activity.undo()}
        />
      )}
      <IconButton
        icon="reset"
        class={stuck ? "urged" : ""}
        label={t(stuck ? "embed.retry" : "embed.reset")}
        disabled={activity.atStart}
        onClick={() => activity.reset()}
      />
    </>
  );
}
