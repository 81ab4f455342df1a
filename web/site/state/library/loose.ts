/** The games that are stored one by one, and not in blocks: the user's own, reviews and chapters. */
import { COLORS } from "../../../core/game/lookup.ts";
import { viewAt } from "../../../core/game/notations.ts";
import { openRecord } from "../../../core/game/open.ts";
import { Session } from "../../../core/game/session.ts";
import { playerLabel } from "../match/players.ts";
import { mayAnalyse } from "../match/terms.ts";
import { reviewSavedGame } from "../review/entry.ts";
import { openLink, openSaved } from "../review/opening.ts";
import { savedReviews } from "../review/saved.ts";
import type { Chapter } from "../storage/collections.ts";
import { wholeOf } from "../storage/format.ts";
import { games, type SavedGame } from "../storage/saved-game.ts";
import { locale } from "../surroundings.ts";

export interface Loose {
  /** Changes whenever anything else here would. */
  identity: string;
  /** PGN, or a link. */
  text: string;
  /** In place of the record's own: White's, then Black's. */
  names?: () => string[];
  /** For a record without a date. */
  time?: number;
  session(): Session | undefined;
  open(ply?: number): void;
}

export function sessionOfLink(link: string): Session | undefined {
  const opened = Session.fromLink(link);
  return opened.ok ? opened.value : undefined;
}

/** A row opens on the review board, so a game that is being played without help has none. */
function mayBeListed(game: SavedGame): boolean {
  if (mayAnalyse(game, undefined)) return true;
  const session = openRecord(game.pgn);
  const ending = session && viewAt(session, session.view.peek().lineEnd).ending;
  session?.dispose();
  return !!ending;
}

/** The user, the computer and a friend by link may have no names in the record. */
function namesIn({ pgn, computer, byLink }: SavedGame): string[] {
  const session = (computer || byLink) && openRecord(pgn);
  if (!session) return [];
  const names = COLORS.map((color) =>
    playerLabel(color, session.playerName(color), computer, locale.peek(), byLink),
  );
  session.dispose();
  return names;
}

export async function ownGames(): Promise<Loose[]> {
  const saved = (await games.all()).flatMap(({ stored }) => wholeOf(stored) ?? []);
  return saved
    .filter(mayBeListed)
    .sort((a, b) => a.updated - b.updated)
    .map((game) => ({
      identity: `${locale.peek().language} ${game.id} ${game.pgn}`,
      text: game.pgn,
      names: () => namesIn(game),
      time: game.updated,
      session: () => openRecord(game.pgn),
      open: (ply) => reviewSavedGame(game, { ply }),
    }));
}

export async function ownReviews(): Promise<Loose[]> {
  return (await savedReviews()).reverse().map((kept) => ({
    identity: `${kept.id} ${kept.updated} ${kept.link}`,
    text: kept.link,
    time: kept.updated,
    session: () => sessionOfLink(kept.link),
    open: () => openSaved(kept.id),
  }));
}

export function looseChapter(chapter: Chapter): Loose {
  return {
    identity: `${chapter.ply} ${chapter.link}`,
    text: chapter.link,
    session: () => sessionOfLink(chapter.link),
    open: (ply = chapter.ply) => openLink(chapter.link, { ply }),
  };
}
