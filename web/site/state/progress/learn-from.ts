import { positionOf } from "../../../core/game/position.ts";
import type { Color } from "../../../core/game/types.ts";
import type { GameReview } from "../../../features/coach/game-review.ts";
import { finished, mistakes } from "../storage/progress.ts";
import { newId } from "../storage/store.ts";

/**
 * Whenever a review of the player's own game has been summed up, keeps their worst moves to try again.
 * Returns a function that stops.
 */
export function learnFrom(
  review: GameReview,
  player: Color | undefined,
  gameId?: string,
): () => void {
  const { session } = review;
  return review.summary.subscribe((summary) => {
    if (!summary || !player) return;
    if (gameId) finished.put(`review.${gameId}`, {});
    const known = new Set(mistakes.all().map(([, { position }]) => position));
    for (const { parent, fault, best, played } of review.moments(player)) {
      const position = positionOf(session, parent);
      const [answer, move] = [best.moves[0], played.moves[0]];
      if (!fault || fault === "inaccuracy" || !answer || !move || known.has(position)) continue;
      const { rules } = session.view.peek();
      mistakes.put(newId(), { rules, position, played: move, answer, streak: 0, due: Date.now() });
    }
  });
}
