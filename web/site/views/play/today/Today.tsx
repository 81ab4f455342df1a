import "./today.css";
import type { JSX } from "preact";
import { opponent } from "../../../../core/game/lookup.ts";
import type { Color } from "../../../../core/game/types.ts";
import { courseTitlesText } from "../../../../core/i18n/compiled/course-titles.ts";
import { todayText } from "../../../../core/i18n/compiled/today.ts";
import { Icon, type IconName } from "../../../../ui/Icon.tsx";
import { useLocale, useText } from "../../../../ui/surroundings.ts";
import { resumeMatch } from "../../../state/match/current.ts";
import { namePlayer, sayStanding } from "../../../state/match/players.ts";
import { dutyOf } from "../../../state/match/terms.ts";
import { unfinishedMatches, type Waiting, yourTurn } from "../../../state/match/waiting.ts";
import { go } from "../../../state/navigation.ts";
import { COURSE, unsolvedChapters } from "../../../state/progress/course.ts";
import { dailyStreak } from "../../../state/progress/daily.ts";
import { dueMistakes } from "../../../state/progress/mistakes.ts";
import { nextStep } from "../../../state/progress/next-step.ts";
import { addressOfDrill, dueStudies } from "../../../state/studies/due.ts";
import { useStored } from "../../../ui/hooks/use-stored.ts";
import { NextStep } from "../../../ui/progress/NextStep.tsx";

/**
 * What is due, for a player who has been here before. People who wait come first. Only someone who
 * is `learning` has a next step.
 */
export function Today({ learning }: { learning: boolean }): JSX.Element {
  const t = useText(todayText);
  const title = useText(courseTitlesText);
  const drills = useStored(dueStudies, []);
  const step = nextStep();
  const { days, solvedToday } = dailyStreak();
  const mistakes = step.kind === "mistakes" ? 0 : dueMistakes().length;
  // Only for someone who is taking the course.
  const unsolved = unsolvedChapters();
  const chapter = step.kind !== "lesson" && unsolved.length < COURSE.length && unsolved[0];
  return (
    <div class="today">
      {yourTurn.value.map((waiting) => (
        <FriendRow key={waiting.game.id} waiting={waiting} />
      ))}
      {unfinishedMatches.value.map((waiting) => (
        <MatchRow key={waiting.game.id} waiting={waiting} />
      ))}
      {learning && <NextStep step={step} />}
      <Row
        icon={solvedToday ? "check" : "hint"}
        text={t(solvedToday ? "today.daily.solved" : "today.daily")}
        detail={days > 0 ? t("today.streak", { days }) : undefined}
        onClick={() => go("#/puzzles/daily")}
      />
      {mistakes > 0 && (
        <Row
          icon="reset"
          text={t("today.mistakes", { count: mistakes })}
          onClick={() => go("#/puzzles/mistakes")}
        />
      )}
      {Array.isArray(drills) &&
        drills.map(({ id, name }) => (
          <Row
            key={id}
            icon="reset"
            text={t("today.drill")}
            detail={name}
            onClick={() => go(addressOfDrill(id))}
          />
        ))}
      {chapter && (
        <Row
          icon="cap"
          text={t("today.chapter")}
          detail={title(chapter)}
          onClick={() => go(`#/learn/${chapter}`)}
        />
      )}
    </div>
  );
}

function FriendRow({ waiting }: { waiting: Waiting }): JSX.Element {
  const t = useText(todayText);
  const { game, names } = waiting;
  const name = game.byLink && names[opponent(game.byLink.seat)];
  const duty = dutyOf(game.byLink, waiting) === "send" ? "send" : "turn";
  const text = name ? t(`today.${duty}`, { name }) : t(`today.${duty}.friend`);
  return <Row urgent icon="link" text={text} onClick={() => resumeMatch(game)} />;
}

function MatchRow({ waiting: { game, names, ending } }: { waiting: Waiting }): JSX.Element {
  const t = useText(todayText);
  const locale = useLocale();
  const name = (color: Color) => namePlayer(color, names[color]);
  const score = game.series && sayStanding(game.series, ending, name, locale);
  return (
    <Row icon="people" text={t("today.match")} detail={score} onClick={() => resumeMatch(game)} />
  );
}

interface RowProps {
  icon: IconName;
  text: string;
  detail?: string;
  urgent?: boolean;
  onClick: () => void;
}

function Row({ icon, text, detail, urgent, onClick }: RowProps): JSX.Element {
  return (
    <button type="button" class={urgent ? "button row primary" : "button row"} onClick={onClick}>
      <Icon name={icon} />
      <span>
        {text} {detail && <small>{detail}</small>}
      </span>
      <Icon name="next" />
    </button>
  );
}
