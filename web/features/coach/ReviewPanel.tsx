import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line } from "../../core/engine/index.ts";
import { chancesOf } from "../../core/game/evaluation.ts";
import { COLORS } from "../../core/game/lookup.ts";
import type { Color } from "../../core/game/types.ts";
import { Icon } from "../../ui/Icon.tsx";
import { reveal } from "../../ui/reveal.ts";
import { useText, useWords } from "../../ui/surroundings.ts";
import { CoachCard } from "./CoachCard.tsx";
import type { Coach } from "./coach.ts";
import { EvaluationChart } from "./EvaluationChart.tsx";
import { FAULTS, type Note } from "./game-review.ts";
import { coachText } from "./text.ts";
import { VerdictSign } from "./VerdictSign.tsx";

interface ReviewPanelProps {
  coach: Coach;
  notation: string;
  /** What to do once the review is complete. */
  next: ComponentChildren;
}

/** The button that starts a review, and then its card, key moments, tallies and chart. */
export function ReviewPanel({ coach, notation, next }: ReviewPanelProps): JSX.Element {
  const t = useText(coachText);
  const { review } = coach;
  const done = review.notes.value.length;
  const total = review.total.value;
  const panel = useRef<HTMLElement>(null);
  // The chart must stay under the finger that drags along it.
  const [dragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    if (!dragging) reveal(panel.current?.querySelector(".prompt"));
  }, [coach.note.value, coach.retry.value, coach.refutation.value, coach.summing.value, dragging]);
  return (
    <section
      ref={panel}
      class="game-review"
      aria-label={t("coach.title")}
      onInput={() => setDragging(true)}
      onChange={() => setDragging(false)}
    >
      <CoachCard coach={coach} notation={notation} />
      {done > 0 && (
        <>
          {review.complete.value && <Moments coach={coach} />}
          {review.complete.value && next}
          {COLORS.map((color) => (
            <Tally key={color} coach={coach} color={color} />
          ))}
          <EvaluationChart review={review} />
          {done < total && <p class="small-print">{t("coach.partial", { done, total })}</p>}
        </>
      )}
      {done < total && review.state.value !== "running" && (
        <button type="button" class="button primary" onClick={() => coach.startReview()}>
          <Icon name="search" />
          {t(done > 0 ? "coach.continue" : "coach.start")}
        </button>
      )}
      {done === 0 && review.state.value === "idle" && <p class="small-print">{t("coach.about")}</p>}
    </section>
  );
}

/** The moves that decided the game. */
function Moments({ coach }: { coach: Coach }): JSX.Element {
  const t = useText(coachText);
  const words = useWords();
  const moments = coach.review.moments();
  const { node } = coach.session.view.value;
  if (moments.length === 0) return <p class="moments">{t("coach.flawless")}</p>;
  const percent = ({ color }: Note, { evaluation }: Line): number =>
    Math.round(100 * chancesOf(color, evaluation));
  return (
    <fieldset class="moments">
      <legend>{t("coach.moments")}</legend>
      {moments.map((note) => (
        <button
          type="button"
          class="tally"
          key={note.node}
          data-color={note.color}
          aria-current={note.node === node && !coach.summing.value ? "step" : undefined}
          onClick={() => coach.show(note)}
        >
          <span class="tally-row">
            <span class="seat-marker" />
            <b>{t("coach.move", { ply: note.ply })}</b>
            <span class="unseen">{words.color(note.color)}</span>
          </span>
          <span class="tally-row">
            {note.fault && <VerdictSign remark={note.fault} />}
            {percent(note, note.best)} → {percent(note, note.played)}%
          </span>
        </button>
      ))}
    </fieldset>
  );
}

/** Pressing it goes to that player's next marked move, and round to the first. */
function Tally({ coach, color }: { coach: Coach; color: Color }): JSX.Element {
  const t = useText(coachText);
  const name = useWords().color(color);
  const notes = coach.review.faults(color);
  const counts = FAULTS.map((fault) => {
    const count = notes.filter((note) => note.fault === fault).length;
    return { fault, count, said: t(`verdicts.${fault}`, { count }) };
  }).filter(({ count }) => count > 0);
  const accuracy = coach.review.accuracy(color);
  const none = t(coach.review.complete.value ? "coach.clean" : "coach.cleanSoFar");
  const tally = counts.map(({ said }) => said).join(", ") || none;
  const showNext = (): void => {
    coach.player.value = color;
    const note = coach.faultAfter(coach.session.view.peek().ply) ?? notes[0];
    if (note) coach.show(note);
  };
  return (
    <button type="button" class="tally" data-color={color} title={tally} onClick={showNext}>
      <span class="tally-row">
        <span class="seat-marker" />
        <b>{name}</b>
        {accuracy !== undefined && (
          <span class="accuracy">{t("coach.accuracy", { accuracy })}</span>
        )}
      </span>
      <span class={counts.length > 0 ? "unseen" : undefined}> {tally}</span>
      {counts.length > 0 && (
        <span class="tally-row" aria-hidden="true">
          {counts.map(({ fault, count }) => (
            <span key={fault}>
              <VerdictSign remark={fault} named />
              {count}
            </span>
          ))}
        </span>
      )}
    </button>
  );
}
