import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line, Topic } from "../../core/engine/index.ts";
import { chancesOf } from "../../core/game/evaluation.ts";
import { COLORS } from "../../core/game/lookup.ts";
import type { Color } from "../../core/game/types.ts";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import { listOf, sayNumber, sayPercent, spaceAfter } from "../../core/i18n/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { reveal } from "../../ui/reveal.ts";
import { useLocale, useText, useWords } from "../../ui/surroundings.ts";
import { CoachCard } from "./CoachCard.tsx";
import type { Coach } from "./coach.ts";
import { EvaluationChart } from "./EvaluationChart.tsx";
import { FAULTS, type Note } from "./game-review.ts";
import { fallOf, tellStory } from "./story.ts";
import { VerdictSign } from "./VerdictSign.tsx";

interface ReviewPanelProps {
  coach: Coach;
  notation: string;
  /** What to do once the review is complete. */
  next: ComponentChildren;
  /** A link to the chapter that teaches a topic. */
  lesson(topic: Topic): ComponentChildren;
}

/** The button that starts a review, and then its card, story, key moments, tallies and chart. */
export function ReviewPanel({ coach, notation, next, lesson }: ReviewPanelProps): JSX.Element {
  const t = useText(coachText);
  const { review } = coach;
  const done = review.notes.value.length;
  const total = review.total.value;
  const outdated = review.outdated.value;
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
          <Story coach={coach} lesson={lesson} />
          <Moments coach={coach} />
          {review.complete.value && next}
          {COLORS.map((color) => (
            <Tally key={color} coach={coach} color={color} />
          ))}
          <EvaluationChart review={review} />
          {done < total && <p class="small-print">{t("coach.partial", { done, total })}</p>}
        </>
      )}
      {outdated && done > 0 && <p class="small-print">{t("coach.outdated")}</p>}
      {(done < total || outdated) && review.state.value !== "running" && (
        <button
          type="button"
          class={done < total ? "button primary" : "button"}
          onClick={() => coach.startReview(outdated)}
        >
          <Icon name="search" />
          {t(done === 0 ? "coach.start" : outdated ? "coach.again" : "coach.continue")}
        </button>
      )}
      {done === 0 && review.state.value === "idle" && <p class="small-print">{t("coach.about")}</p>}
    </section>
  );
}

/** How the game was decided, with the ways to its worst move and to what would have helped. */
function Story({ coach, lesson }: Pick<ReviewPanelProps, "coach" | "lesson">): JSX.Element | null {
  const t = useText(coachText);
  const { review } = coach;
  const [how, why] = tellStory(review, useLocale(), coach.user);
  if (!how) return null;
  const fall = fallOf(review.summary.value?.story);
  const worst = fall && review.notes.value[fall.worst - 1];
  // The winner has no need of the loser's lesson.
  const isForReader = (coach.user ?? worst?.color) === worst?.color;
  return (
    <div class="story">
      <p>
        <strong>{how}</strong>
        {why && spaceAfter(how) + why}
      </p>
      {fall && worst && isForReader && (
        <div>
          <button type="button" class="button" onClick={() => coach.show(worst)}>
            {t("story.worst")}
          </button>
          {lesson(fall.topic)}
        </div>
      )}
    </div>
  );
}

/** The reader's costliest moves. */
function Moments({ coach }: { coach: Coach }): JSX.Element | null {
  const t = useText(coachText);
  const words = useWords();
  const locale = useLocale();
  const moments = coach.moments.value;
  const { node } = coach.session.view.value;
  if (moments.length === 0) return null;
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
            {sayNumber(percent(note, note.best), locale)} →{" "}
            {sayPercent(percent(note, note.played), locale)}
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
  const tally = listOf(counts.map(({ said }) => said))(useLocale()) || none;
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
