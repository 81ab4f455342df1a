import { useMemo } from "preact/hooks";
import type { Insets } from "../../../board/options.ts";
import type { Session } from "../../../core/game/session.ts";
import type { Review } from "../../state/review/review.ts";

const EVALUATION_BAR = 14;
/** What the foot of the table must hold, beyond the ring of empty cells round the hive. */
const ROOM = { notice: 22, comment: 60, palette: 76 };

/**
 * Room for all that stepping through a review can lay on the table, so that no step changes the
 * hive's size. With `captions`, comments and forks are shown there.
 */
export function useInsets(review: Review, captions: boolean, drawing: boolean): Insets {
  const annotated = useMemo(() => isAnnotated(review.session.peek()), [review]);
  const foot = drawing ? "palette" : captions && annotated ? "comment" : "notice";
  return { left: EVALUATION_BAR, bottom: ROOM[foot] };
}

function isAnnotated(session: Session): boolean {
  return session
    .order()
    .some((step) => typeof step !== "number" || session.entry(step, "standard")?.comment);
}
