import { EngineError } from "../../../core/engine/index.ts";
import { Session } from "../../../core/game/session.ts";
import { annotatedLink } from "../../../features/coach/annotated.ts";
import { GameReview } from "../../../features/coach/game-review.ts";
import type { Content } from "../storage/saved-review.ts";
import { locale } from "../surroundings.ts";
import { playedSpan } from "./played.ts";

/** The coach's findings in a stored review. Its session is the caller's to dispose of. */
export function openReport(content: Content): GameReview | undefined {
  const opened = Session.fromLink(content.link);
  if (!opened.ok) return undefined;
  const played = () => playedSpan(content, opened.value);
  return new GameReview(opened.value, { stored: content.coach, keep() {}, played });
}

/** The link of a review with the coach's findings, which is its own link if there are none. */
export function coachedLink(content: Content): string {
  return linkOf(content.coach ? openReport(content) : undefined, content);
}

/** The same for a review that is not on the board, and so may not have been summed up. */
export async function coachedLinkOfSaved(content: Content): Promise<string> {
  const review = content.coach ? openReport(content) : undefined;
  await review?.sumUp().catch((error: unknown) => {
    // The verdicts can leave without it.
    if (!(error instanceof EngineError)) throw error;
  });
  return linkOf(review, content);
}

function linkOf(review: GameReview | undefined, { link, player }: Content): string {
  const coached = review?.notes.peek().length ? annotatedLink(review, locale.peek(), player) : link;
  review?.session.dispose();
  return coached;
}
