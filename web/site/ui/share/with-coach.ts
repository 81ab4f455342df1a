/** The one value that every way out takes: a record with the coach's review written into it. */
import { signal } from "@preact/signals";
import { linkAt, unbroken } from "../../../core/game/lines.ts";
import { ROOT, type Session } from "../../../core/game/session.ts";
import { annotatedLink } from "../../../features/coach/annotated.ts";
import { GameReview } from "../../../features/coach/game-review.ts";
import { playedSpan } from "../../state/review/played.ts";
import { findReview } from "../../state/review/saved.ts";
import type { Content } from "../../state/storage/saved-review.ts";
import { locale } from "../../state/surroundings.ts";
import { sessionOf } from "./record.ts";

/** The switch in Share. */
export const withCoach = signal(true);

/** The link of a review with the coach's findings, which is its own link if there are none. */
export function coachedLink(content: Content): string {
  const session = sessionOf(content.link);
  const played = () => playedSpan(content, session);
  const review = new GameReview(session, { stored: content.coach, keep() {}, played });
  const link = review.notes.peek().length > 0 ? annotatedLink(review, locale.peek()) : content.link;
  session.dispose();
  return link;
}

/** As the switch stands. */
export function sharedLink(content: Content): string {
  return withCoach.value ? coachedLink(content) : content.link;
}

/** A game at the table, with what the coach found when it was reviewed. */
export async function contentOfGame(game: Session): Promise<Content> {
  const link = game.link();
  const saved = await findReview("source", unbroken(linkAt(game, ROOT)));
  return { ...saved, link };
}
