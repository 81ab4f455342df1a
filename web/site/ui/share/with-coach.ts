/** The one value that every way out takes: a record with the coach's review written into it. */
import { signal } from "@preact/signals";
import { linkAt, unbroken } from "../../../core/game/lines.ts";
import { ROOT, type Session } from "../../../core/game/session.ts";
import { coachedLink } from "../../state/review/coached.ts";
import { findReview } from "../../state/review/saved.ts";
import type { Content } from "../../state/storage/saved-review.ts";

/** The switch in Share. */
export const withCoach = signal(true);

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
