/** What a list of saved games needs to know of matches and games by link. */
import type { Color, Ending } from "../../../core/game/types.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { dutyOf } from "./terms.ts";

interface Listed {
  game: SavedGame;
  turn: Color;
  ending?: Ending;
}

/** Whether a game by link waits for this side, to move or to send. */
export function isYourTurn(listed: Listed): boolean {
  const duty = dutyOf(listed.game.byLink, listed);
  return duty === "move" || duty === "send";
}

/** A finished game by link still opens on the table, to send its last link again or for a rematch. */
export function opensOnTable({ game, ending }: Listed): boolean {
  return !ending || !!game.byLink;
}
