/** The doors to the review board. Play imports this file, so everything behind them loads later. */

import { opponent } from "../../../core/game/lookup.ts";
import type { Color } from "../../../core/game/types.ts";
import { releaseForAnalysis } from "../match/analysis.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { reportLoadFailure } from "../toasts.ts";
import type { Opening } from "./opening.ts";

/** Opens a copy of a record. One of the player's own games goes through `reviewSavedGame`. */
export function openInReview(pgn: string, opening?: Opening): void {
  import("./opening.ts").then(({ openPgn }) => openPgn(pgn, opening), reportLoadFailure);
}

/** Opens one of the player's games on the review board, at a ply or with the coach if asked. */
export function reviewSavedGame(
  game: SavedGame,
  how: { ply?: number; coaching?: boolean } = {},
): void {
  if (!releaseForAnalysis(game)) return;
  const { id: gameId, pgn, playedFrom } = game;
  openInReview(pgn, { ...how, player: sideOfUser(game), playedFrom, gameId });
}

/** At one table both sides are the user's, and so neither is. */
export function sideOfUser({ computer, byLink }: SavedGame): Color | undefined {
  return computer ? opponent(computer.color) : byLink?.watching ? undefined : byLink?.seat;
}
