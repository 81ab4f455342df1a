/**
 * The one rule for taking a game from the table to where the engine is: to Review, the editor,
 * Notations, a link or a file. A game without help stays until it ends, and a rated one that goes
 * is rated no more.
 */
import { outline } from "../../../core/game/open.ts";
import type { Session } from "../../../core/game/session.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { translator } from "../../../core/i18n/text.ts";
import { amendGame, type SavedGame } from "../storage/saved-game.ts";
import { toast } from "../toasts.ts";
import { currentMatch } from "./current.ts";
import { mayAnalyse } from "./terms.ts";

/** Returns whether the game may go, and tells the player what that costs or why not. */
export function releaseForAnalysis(game: SavedGame): boolean {
  const ending = outline(game.pgn)?.ending;
  const allowed = mayAnalyse(game, ending);
  const unrates = allowed && !ending && !!game.rated;
  if (unrates) unrate(game.id);
  if (unrates || !allowed) {
    const key = allowed ? "analysis.unrated" : "analysis.closed";
    toast({ say: (locale) => translator(playText, locale)(key) });
  }
  return allowed;
}

function unrate(id: string): void {
  const match = currentMatch.peek();
  if (match?.id === id) match.unrate();
  else amendGame(id, () => ({ rated: false })).catch(() => {});
}

export interface Takeable {
  /** Whether taking it costs nothing. */
  free: boolean;
  take(): Session;
}

/** The game on the table, if there is one that another view may take. */
export function currentForAnalysis(): Takeable | undefined {
  const match = currentMatch.value;
  const ending = match?.live.value.ending;
  if (!match?.begun || !mayAnalyse(match.terms, ending)) return undefined;
  return {
    free: !!ending || !match.rated.value,
    take: () => {
      releaseForAnalysis(match.save());
      return match.session;
    },
  };
}
