/** The one thing to do next. A win leads to the next level, and a setback to study before another try. */
import { TOP_LEVEL } from "../../../features/opponent/strength.ts";
import { finished, type GameResult, puzzleTries } from "../storage/progress.ts";
import { COURSE, type CourseChapter } from "./course.ts";
import { beatenLevels, latestGame } from "./games.ts";
import { dueMistakes } from "./mistakes.ts";

/** For so long after a win, nothing stands between the player and the next game. */
const FRESH_MS = 600_000;

export type Step =
  /** Without a level, the computer matches the player's strength. */
  | { kind: "play"; level: number | undefined }
  | { kind: "review"; game: GameResult }
  | { kind: "mistakes"; count: number }
  | { kind: "lesson"; chapter: CourseChapter }
  | { kind: "tutorial" | "puzzle" };

/** `deleted` says that the latest game is no longer there to review. */
export function nextStep({ deleted } = { deleted: false }): Step {
  const game = latestGame();
  const isSince = (done: { time: number } | undefined): boolean =>
    !!done && done.time >= (game?.time ?? 0);
  const setback = game && game.score < 1;
  // Reviews were once noted without their game.
  const reviewed = [`review.${game?.id}`, "review"].some((name) => isSince(finished.get(name)));
  if (setback && !reviewed && !deleted) return { kind: "review", game };

  const count = dueMistakes().length;
  const justWon = game?.score === 1 && Date.now() - game.time < FRESH_MS;
  if (count > 0 && !justWon) return { kind: "mistakes", count };
  if (!game && !finished.get("tutorial")) return { kind: "tutorial" };

  if (setback) {
    const chapter = COURSE.find((id) => !finished.get(id));
    if (chapter && !COURSE.some((id) => isSince(finished.get(id))))
      return { kind: "lesson", chapter };
    const tried = [finished.get("puzzle"), puzzleTries.all().at(-1)?.[1]].some(isSince);
    if (!tried) return { kind: "puzzle" };
  }
  const level = Math.max(0, ...beatenLevels()) + 1;
  return { kind: "play", level: game?.matched || level > TOP_LEVEL ? undefined : level };
}
