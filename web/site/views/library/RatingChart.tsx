import "./rating-chart.css";
import type { JSX } from "preact";
import { progressText } from "../../../core/i18n/compiled/progress.ts";
import { ratingOf, TOP_LEVEL } from "../../../features/opponent/strength.ts";
import { useText } from "../../../ui/surroundings.ts";
import type { Rating } from "../../state/progress/rating.ts";

const MOST_POINTS = 200;
/** Enough that a level's line is always in sight. */
const MARGIN = 220;

/** A rating after each result, over a line for each level within reach. */
export function RatingChart({ history }: { history: Rating[] }): JSX.Element {
  const t = useText(progressText);
  const ratings = history.slice(-MOST_POINTS).map(({ rating }) => Math.round(rating));
  const [low, high] = [Math.min(...ratings) - MARGIN, Math.max(...ratings) + MARGIN];
  const depthOf = (rating: number): number => (100 * (high - rating)) / (high - low);
  const curve = ratings.map((rating, at) => `${at} ${depthOf(rating).toFixed(1)}`).join("L");
  const levels = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1)
    .map((level) => ({ level, depth: depthOf(ratingOf(level)) }))
    .filter(({ depth }) => depth > 4 && depth < 96);
  const ends = { from: ratings[0] ?? 0, to: ratings.at(-1) ?? 0 };
  return (
    <div class="rating-chart" role="img" aria-label={t("progress.chart", ends)}>
      {levels.map(({ level, depth }) => (
        <span key={level} style={{ top: `${depth}%` }}>
          {t("progress.level", { level })}
        </span>
      ))}
      <svg viewBox={`0 0 ${ratings.length - 1} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d={`M0 100L${curve}V100z`} />
        <path d={`M${curve}`} />
      </svg>
    </div>
  );
}
