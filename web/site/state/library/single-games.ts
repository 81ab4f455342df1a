/** The games that are stored one by one, and not in blocks: own games, reviews and chapters. */
import { COLORS } from "../../../core/game/lookup.ts";
import { outline } from "../../../core/game/open.ts";
import type { Color } from "../../../core/game/types.ts";
import { namePlayer } from "../match/players.ts";
import { mayAnalyse } from "../match/terms.ts";
import { reviewSavedGame, sideOfUser } from "../review/entry.ts";
import { openSaved } from "../review/opening.ts";
import { savedReviews } from "../review/saved.ts";
import { wholeOf } from "../storage/format.ts";
import { games, type SavedGame } from "../storage/saved-game.ts";
import type { Content } from "../storage/saved-review.ts";
import { openChapter, readStudy } from "../studies/study.ts";
import { locale } from "../surroundings.ts";

export interface SingleGame {
  id: string;
  /** Changes whenever anything else here would. */
  stamp: string;
  /** PGN, or a link. */
  text: string;
  /** In place of the record's own: White's, then Black's. */
  names?: string[];
  /** The side that the user played. */
  player?: Color;
  /** A date and a time of day, for a record without them. They tell two such games apart in a file. */
  when?: string[];
  /** When a review was last changed. */
  changed?: number;
  /** It is being played without help, or for a rating, so no file may take it to an engine. */
  staysAtTable?: boolean;
  /** For a review: what is saved beside its record. */
  content?: Content;
  /** Opens it in Review: at a ply of its main line if one is given. */
  open(ply?: number): void;
}

export interface OwnGames {
  counted: SingleGame[];
  /** They are being played without help, or began with another's moves. No explorer has them. */
  uncounted: SingleGame[];
}

/** The latest last. */
export async function ownGames(): Promise<OwnGames> {
  const saved = (await games.all()).flatMap(({ stored }) => wholeOf(stored) ?? []);
  const own: OwnGames = { counted: [], uncounted: [] };
  for (const game of saved.sort((a, b) => a.updated - b.updated)) {
    const found = outline(game.pgn);
    if (!found?.plies) continue;
    const isOwn = game.playedFrom === undefined && !game.byLink?.watching;
    const isCounted = isOwn && mayAnalyse(game, found.ending);
    // The user, the computer and a friend by link may have no names in the record.
    const names =
      (game.computer || game.byLink) &&
      COLORS.map((color) =>
        namePlayer(color, found[color], game.computer, game.byLink)(locale.peek()),
      );
    const staysAtTable = !mayAnalyse(game, found.ending) || (!found.ending && !!game.rated);
    own[isCounted ? "counted" : "uncounted"].push(singleOf(game, names, staysAtTable));
  }
  return own;
}

function singleOf(game: SavedGame, names: string[] | undefined, staysAtTable: boolean): SingleGame {
  return {
    id: game.id,
    stamp: [game.id, game.updated, names, staysAtTable, game.pgn].join(" "),
    text: game.pgn,
    names,
    player: sideOfUser(game),
    staysAtTable,
    when: dateAndTime(game.created),
    open: (ply) => reviewSavedGame(game, { ply }),
  };
}

/** The latest last. */
export async function ownReviews(): Promise<SingleGame[]> {
  return (await savedReviews()).reverse().map((review) => ({
    id: review.id,
    stamp: `${review.id} ${review.updated} ${review.link}`,
    text: review.link,
    changed: review.updated,
    content: review,
    open: (ply) => openSaved(review.id, ply),
  }));
}

/** A study's chapters, if there is one with this ID. */
export async function chaptersOf(study: string): Promise<SingleGame[] | undefined> {
  return (await readStudy(study))?.chapters.map((chapter) => ({
    id: chapter.id,
    stamp: `${chapter.id} ${chapter.link}`,
    text: chapter.link,
    open: (ply) => openChapter(chapter, ply),
  }));
}

/** By this device's clock, as `2024.04.01` and `14:53:24`. */
function dateAndTime(time: number): string[] {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 19).replaceAll("-", ".").split("T");
}
