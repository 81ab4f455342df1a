import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { writeAlternative } from "../../core/game/alternative.ts";
import { named } from "../../core/game/named.ts";
import { viewAt } from "../../core/game/notations.ts";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import { computerText } from "../../core/i18n/compiled/computer.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Prompt } from "../../ui/Messages.tsx";
import { useLocale, useText, useWords } from "../../ui/surroundings.ts";
import { Unavailable } from "../opponent/Unavailable.tsx";
import type { Coach } from "./coach.ts";
import { hasBetter, type Note } from "./game-review.ts";
import { describeBetter, explain } from "./reasons.ts";
import type { Refutation } from "./refutation.ts";
import type { Retry } from "./retry.ts";
import { VerdictSign } from "./VerdictSign.tsx";

interface CardProps {
  coach: Coach;
}

/** The one card that the coach has at a time, if any. */
export function CoachCard({
  coach,
  notation,
}: CardProps & { notation: string }): JSX.Element | null {
  const t = useText(coachText);
  const { review } = coach;
  const refutation = coach.refutation.value;
  const state = review.state.value;
  const retry = coach.retry.value;
  const note = coach.note.value;
  if (retry) return <RetryCard coach={coach} retry={retry} />;
  if (state === "failed") return <Unavailable onRetry={() => coach.startReview()} />;
  if (state === "running") return <ProgressCard coach={coach} />;
  if (refutation) {
    return <RefutationCard coach={coach} refutation={refutation} notation={notation} />;
  }
  if (!note || coach.summing.value) return null;
  if (hasBetter(note)) return <NoteCard coach={coach} note={note} notation={notation} />;
  if (!note.remark) return <Prompt class="coach-card" text={t("coach.good")} />;
  return <Prompt class="coach-card" text={t("verdict.onlyMove")} detail={t("coach.onlyMove")} />;
}

interface ActionProps {
  run: () => void;
  primary?: boolean;
  children: ComponentChildren;
}

function Action({ run, primary, children }: ActionProps): JSX.Element {
  return (
    <button type="button" class={primary ? "button primary" : "button"} onClick={run}>
      {children}
    </button>
  );
}

function ProgressCard({ coach }: CardProps): JSX.Element {
  const t = useText(coachText);
  const words = useWords();
  const done = coach.review.notes.value.length;
  const total = coach.review.total.value;
  return (
    <div class="prompt">
      <label class="review-progress">
        {t("coach.progress", { done: Math.min(done + 1, total), total })}
        <progress max={total} value={done} />
      </label>
      <Action run={() => coach.stopReview()}>{words.t("action.cancel")}</Action>
    </div>
  );
}

function RefutationCard(
  props: CardProps & { refutation: Refutation; notation: string },
): JSX.Element {
  const { coach, refutation, notation } = props;
  const t = useText(coachText);
  const words = useWords();
  const { session } = refutation.picker;
  const close = (): void => coach.endRefutation();
  const text = (node: number): string => {
    const spelt = session.entry(node, notation)?.spelt;
    return spelt?.piece ? spelt.text : words.t("history.pass");
  };
  return (
    <Prompt class="coach-card refuting" text={t("coach.refutation")} onEscape={close}>
      <Action primary run={close}>
        {t("coach.back")}
      </Action>
      <span class="refutation">
        {refutation.nodes.map((node, step) => (
          <button
            type="button"
            class="move"
            key={node}
            aria-current={step === refutation.step.value ? "step" : undefined}
            onClick={() => refutation.show(step)}
          >
            {text(node)}
          </button>
        ))}
      </span>
    </Prompt>
  );
}

function NoteCard({
  coach,
  note,
  notation,
}: CardProps & { note: Note; notation: string }): JSX.Element {
  const t = useText(coachText);
  const locale = useLocale();
  const { session } = coach;
  const better = useMemo(
    () => writeAlternative(session, note.parent, note.best.moves[0] ?? null, notation),
    [note, notation],
  );
  const before = useMemo(() => viewAt(session, note.parent), [note]);
  return (
    <div class="prompt coach-card">
      <p role="alert">
        {note.fault && (
          <strong>
            <VerdictSign remark={note.fault} named /> {t(`verdict.${note.fault}`)}
          </strong>
        )}{" "}
        <span>{explain(note, note.color, session.view.value, locale)}</span>
      </p>
      <NextFault coach={coach} note={note} />
      <div class="prompt-buttons">
        {better && (
          <button type="button" class="button better" onClick={() => coach.playBetter(note)}>
            {describeBetter(note.best.moves[0], before, locale)} <code>{better.spelt.text}</code>
          </button>
        )}
        {note.played.moves.length > 1 && (
          <Action run={() => coach.startRefutation(note)}>{t("coach.why")}</Action>
        )}
        {note.fault && (
          <Action primary run={() => coach.startRetry(note)}>
            {t("coach.retry")}
          </Action>
        )}
      </div>
    </div>
  );
}

function NextFault({ coach, note }: CardProps & { note: Note }): JSX.Element {
  const next = coach.faultAfter(note.ply);
  return (
    <IconButton
      icon="last"
      label={useText(coachText)("coach.next")}
      disabled={!next}
      onClick={() => next && coach.show(next)}
    />
  );
}

function RetryCard({ coach, retry }: CardProps & { retry: Retry }): JSX.Element {
  const t = useText(coachText);
  const computer = useText(computerText);
  const words = useWords();
  const locale = useLocale();
  const { note, judgement } = retry;
  const phase = retry.phase.value;
  const text =
    phase === "unavailable"
      ? computer("computer.unavailable")
      : t(`coach.${phase}`, { color: named.color(note.color) });
  const why =
    phase === "worse" && judgement
      ? explain(judgement, note.color, coach.session.view.value, locale)
      : undefined;
  return (
    <Prompt class="coach-card" text={text} detail={why}>
      {["same", "worse", "unavailable"].includes(phase) && (
        <Action primary run={() => retry.again()}>
          {computer("computer.retry")}
        </Action>
      )}
      <NextFault coach={coach} note={note} />
      <IconButton icon="close" label={words.t("action.close")} onClick={() => coach.endRetry()} />
    </Prompt>
  );
}
