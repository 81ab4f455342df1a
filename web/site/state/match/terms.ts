/** What follows from the terms of a game: who has help, how a series stands, and who must act. */
import { COLORS, opponent } from "../../../core/game/lookup.ts";
import type { Color, Ending } from "../../../core/game/types.ts";
import type { Series, Terms } from "../storage/saved-game.ts";
import type { ByLink } from "../storage/saved-side.ts";

/** Whether a seat has warnings, marks and hints while the game lasts. */
export function hasHelp({ fair, helped }: Terms, color: Color): boolean {
  return helped ? helped === color : !fair;
}

/** Whether a game may go to the review board, where the engine helps both sides. */
export function mayAnalyse(terms: Terms, ending: Ending | undefined): boolean {
  return !!ending || COLORS.every((color) => hasHelp(terms, color));
}

/** The series with this game's result, if it has one. */
export function standing(series: Series, ending: Ending | undefined): Series {
  if (!ending) return series;
  const white = ending.winner ? Number(ending.winner === "white") : 0.5;
  return { ...series, white: series.white + white, black: series.black + 1 - white };
}

export function isDecided({ bestOf, white, black }: Series): boolean {
  return Math.max(white, black) > bestOf / 2 || white + black >= bestOf;
}

export function hasNextGame({ series }: Terms, ending: Ending | undefined): boolean {
  return !!series && !!ending && !isDecided(standing(series, ending));
}

/** Counted from 1. */
export function gameNumber({ white, black }: Series): number {
  return white + black + 1;
}

/** It follows from the series, so two tabs that start the same game store one. */
export function gameId(series: Series): string {
  return `${series.id}-${gameNumber(series)}`;
}

/** The same players' terms with the other colours. A series that is decided begins again. */
export function nextTerms(game: { id: string; terms: Terms }, ending: Ending | undefined): Terms {
  const { fair, helped, series } = game.terms;
  const next = (now: Series): Series =>
    isDecided(now)
      ? { bestOf: now.bestOf, white: 0, black: 0 }
      : { ...now, id: now.id ?? game.id, white: now.black, black: now.white };
  return {
    fair,
    helped: helped && opponent(helped),
    series: series && next(standing(series, ending)),
  };
}

/** Whether a game with no move yet holds something that would be missed. */
export function carriesOn({ series }: Terms, byLink: ByLink | undefined): boolean {
  return !!byLink || (!!series && series.white + series.black > 0);
}

/** What is left for this side of a game by link to do, if anything. */
export function dutyOf(
  byLink: ByLink | undefined,
  { turn, ending }: { turn: Color; ending?: Ending },
): "move" | "send" | "wait" | undefined {
  if (!byLink || byLink.watching) return undefined;
  if (!ending && turn === byLink.seat) return "move";
  // Online, the page sends by itself.
  if (byLink.stage !== "sent" && !byLink.room) return "send";
  return ending ? undefined : "wait";
}

export function formatPoints(points: number): string {
  const whole = Math.floor(points);
  return points === whole ? String(whole) : `${whole || ""}½`;
}
