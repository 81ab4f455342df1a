import { fragmentOf } from "../../state/navigation.ts";
import "./progress.css";
import type { ComponentChildren, JSX } from "preact";
import { progressText } from "../../../core/i18n/compiled/progress.ts";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { COURSE, unsolvedChapters } from "../../state/progress/course.ts";
import { beatenLevels, gameRatings } from "../../state/progress/games.ts";
import { dueMistakes } from "../../state/progress/mistakes.ts";
import { puzzleRatings } from "../../state/progress/puzzles.ts";
import { type Rating, sayRating } from "../../state/progress/rating.ts";
import { mistakes } from "../../state/storage/progress.ts";
import { LEVELS } from "../../ui/new-game/opponent.ts";
import { RatingChart } from "./RatingChart.tsx";

/** The user's two ratings, each with what has been done towards it. */
export function Progress(): JSX.Element {
  const t = useText(progressText);
  const beaten = beatenLevels();
  const unsolved = unsolvedChapters();
  const kept = mistakes.all().length;
  return (
    <div class="progress">
      <RatingSection name="games" history={gameRatings()}>
        <h4 id="levels-beaten">{t("progress.levels")}</h4>
        <ol aria-labelledby="levels-beaten">
          {LEVELS.map((level) => {
            const done = beaten.has(Number(level));
            const name = t(done ? "progress.beaten" : "progress.level", { level });
            return (
              <li key={level} data-done={done} title={name}>
                <span aria-hidden="true">{done ? "✓" : level}</span>
                <span class="unseen">{name}</span>
              </li>
            );
          })}
        </ol>
      </RatingSection>
      <RatingSection name="puzzles" history={puzzleRatings()}>
        <a class="button" href={`#/learn/${unsolved[0] ?? COURSE[0]}`}>
          {t("progress.course")}
          <span>
            {t("progress.course.count", {
              done: COURSE.length - unsolved.length,
              total: COURSE.length,
            })}
          </span>
        </a>
        {kept > 0 && (
          <a class="button" href={`${fragmentOf("puzzles")}/mistakes`}>
            {t("progress.mistakes")}
            <span>{t("progress.mistakes.count", { due: dueMistakes().length, total: kept })}</span>
          </a>
        )}
      </RatingSection>
      <p class="small-print">{t("progress.scale")}</p>
    </div>
  );
}

interface RatingProps {
  name: "games" | "puzzles";
  history: Rating[];
  children: ComponentChildren;
}

function RatingSection({ name, history, children }: RatingProps): JSX.Element {
  const t = useText(progressText);
  const locale = useLocale();
  const count = history.length - 1;
  const latest = count > 0 && history.at(-1);
  return (
    <section>
      <h3>{t(`progress.${name}`)}</h3>
      {latest ? (
        <>
          <p>
            <b>{sayRating(locale, latest)}</b> <span>{t(`progress.${name}.count`, { count })}</span>
          </p>
          <RatingChart history={history} />
        </>
      ) : (
        <p>{t(`progress.${name}.none`)}</p>
      )}
      {children}
    </section>
  );
}
