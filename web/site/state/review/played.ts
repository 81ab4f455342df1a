import { lineTo, mainLine } from "../../../core/game/lines.ts";
import { Session } from "../../../core/game/session.ts";
import type { Span } from "../../../features/coach/report.ts";
import type { Content } from "../storage/saved-review.ts";
import { goToPly, nodeAlong } from "./cursor.ts";

/**
 * The part of a review's main line that its players played: not what was there before a Play on,
 * and not what was tried on the review board in place of their moves or after them.
 */
export function playedSpan(
  { source, player, playedFrom = 0, endedAt }: Content,
  session: Session,
): Span {
  const opened = player && source ? Session.fromLink(source) : undefined;
  if (!opened?.ok) return { after: playedFrom, until: endedAt ?? Number.POSITIVE_INFINITY };
  goToPly(opened.value);
  const played = new Set(lineTo(session, nodeAlong(session, opened.value)));
  opened.value.dispose();
  return { after: playedFrom, until: mainLine(session).filter((node) => played.has(node)).length };
}
