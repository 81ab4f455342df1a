/** The doors to the review board. Play imports this file, so everything behind them loads later. */

import type { Color } from "../../../core/game/types.ts";
import { reportLoadFailure } from "../toasts.ts";
import type { Opening } from "./opening.ts";

function open(pgn: string, opening: Opening): void {
  import("./opening.ts").then(({ openPgn }) => openPgn(pgn, opening), reportLoadFailure);
}

/**
 * Opens a copy of a record on the review board, at a ply of its main line or else at its end.
 * `player` is the side that the user played, if it was only one.
 */
export function openInReview(pgn: string, ply?: number, player?: Color): void {
  open(pgn, { ply, player });
}

/** Opens a game on the review board and starts the coach on it, for one player or else for both. */
export function reviewMyGame(pgn: string, player?: Color): void {
  open(pgn, { player, coaching: true });
}
