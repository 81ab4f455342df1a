import { fragmentOf } from "../../state/navigation.ts";
import "./progress.css";
import type { JSX } from "preact";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { COURSE, unsolvedChapters } from "../../state/progress/course.ts";
import { beatenLevels, gameRatings } from "../../state/progress/games.ts";
import { dueMistakes } from "../../state/progress/mistakes.ts";
import { puzzleRatings } from "../../state/progress/puzzles.ts";
import { type Rating, sayRating } from "../../state/progress/rating.ts";
import { progressText } from "../../state/progress/text.ts";
import { mistakes } from "../../state/storage/progress.ts";
import type { DialogProps } from "../dialog/overlays.tsx";
import { LEVELS } from "../new-game/opponent.ts";
import { RatingChart } from "./RatingChart.tsx";

export default function ProgressDialog({ onClose }: DialogProps): JSX.Element {
  const t = useText(progressText);
  const beaten = beatenLevels();
  const unsolved = unsolvedChapters();
  const kept = mistakes.all().length;
  return (
    <Dialog title={t("progress.title")} onClose={onClose}>
      <div class="progress">
        <RatingSection name="games" history={gameRatings()} />
        <ol aria-label={t("progress.levels")}>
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
        <RatingSection name="puzzles" history={puzzleRatings()} />
        <a class="button" href={`#/learn/${unsolved[0] ?? COURSE[0]}`} onClick={onClose}>
          {t("progress.course")}
          <span>
            {t("progress.course.count", {
              done: COURSE.length - unsolved.length,
              total: COURSE.length,
            })}
          </span>
        </a>
        {kept > 0 && (
          <a class="button" href={`${fragmentOf("puzzles")}/mistakes`} onClick={onClose}>
            {t("progress.mistakes")}
            <span>{t("progress.mistakes.count", { due: dueMistakes().length, total: kept })}</span>
          </a>
        )}
        <p class="small-print">{t("progress.scale")}</p>
      </div>
    </Dialog>
  );
}

function RatingSection(props: { name: "games" | "puzzles"; history: Rating[] }): JSX.Element {
  const { name, history } = props;
  const t = useText(progressText);
  const locale = useLocale();
  const count = history.length - 1;
  const latest = count > 0 && history.at(-1);
  return (
    <section>
      <h3>
        {t(`progress.${name}`)} {latest && <b>{sayRating(locale, latest)}</b>}{" "}
        {latest && <span>{t(`progress.${name}.count`, { count })}</span>}
      </h3>
      {latest ? <RatingChart history={history} /> : <p>{t(`progress.${name}.none`)}</p>}
    </section>
  );
}
