import { Session } from "../../../core/game/session.ts";
import { annotatedLink } from "../../../features/coach/annotated.ts";
import { GameReview } from "../../../features/coach/game-review.ts";
import type { Content } from "../storage/saved-review.ts";
import { locale } from "../surroundings.ts";
import { playedSpan } from "./played.ts";

/** The link of a review with the coach's findings, which is its own link if there are none. */
export function coachedLink(content: Content): string {
  const opened = content.coach ? Session.fromLink(content.link) : undefined;
  if (!opened?.ok) return content.link;
  const session = opened.value;
  const played = () => playedSpan(content, session);
  const review = new GameReview(session, { stored: content.coach, keep() {}, played });
  const link = review.notes.peek().length > 0 ? annotatedLink(review, locale.peek()) : content.link;
  session.dispose();
  return link;
}
