/** A result that the board does not show, such as a resignation, belongs to the move where it came. */
import { lineTo } from "../../../core/game/lines.ts";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT, type Session } from "../../../core/game/session.ts";
import type { Ending } from "../../../core/game/types.ts";

export interface DeclaredResult {
  ending: Ending;
  node: number;
  ply: number;
}

/** `endedAt` is the game's last ply, if the main line goes on after it. */
export function declaredResult(session: Session, endedAt?: number): DeclaredResult | undefined {
  const end = viewAt(session, viewAt(session, ROOT).lineEnd);
  const ending = end.moves.length > 0 || end.mustPass ? end.ending : undefined;
  const ply = Math.min(endedAt ?? end.ply, end.ply);
  return ending && { ending, ply, node: lineTo(session, end.node)[ply - 1] ?? ROOT };
}

/**
 * Keeps a result true after a change of the moves, and returns the new `endedAt`. It stays while
 * its move is on the main line. Once that is no longer the last, a comment there says `words`.
 */
export function settleResult(
  session: Session,
  { node, ply }: DeclaredResult,
  words: string,
): number | undefined {
  const line = [ROOT, ...lineTo(session, viewAt(session, ROOT).lineEnd)];
  if (line.at(-1) === node) return undefined;
  const stays = line[ply] === node;
  if (!stays) session.setEnding(undefined);
  const comment = session.entry(node, "standard")?.comment;
  if (comment !== undefined && !comment.includes(words)) {
    session.setComment(node, [comment, words].filter(Boolean).join("\n"));
  }
  return stays ? ply : undefined;
}
