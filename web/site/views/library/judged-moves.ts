/** What the coach has found in one player's reviewed games. */
import type { Judgement } from "../../../core/engine/index.ts";
import { COLORS } from "../../../core/game/lookup.ts";
import { readReport } from "../../../features/coach/report.ts";
import { sessionOfLink } from "../../state/library/rows.ts";
import { playedSpan } from "../../state/review/played.ts";
import type { SavedReview } from "../../state/storage/saved-review.ts";

/** Each with the ply before which it ends. */
export const PHASES = { opening: 12, middle: 40, late: Number.POSITIVE_INFINITY };
export type Phase = keyof typeof PHASES;

export interface Judged {
  review: SavedReview;
  /** White's, then Black's. */
  names: string[];
  /** How many moves came before it. */
  ply: number;
  phase: Phase;
  judgement: Judgement;
}

/** The player's own moves. `isYou` adds the side that the user played, whatever its name. */
export function judgedMoves(reviews: SavedReview[], name: string, isYou: boolean): Judged[] {
  return reviews.flatMap((review) => {
    const { coach, player } = review;
    const report = readReport(coach).moves;
    const session = report.length > 0 ? sessionOfLink(review.link) : undefined;
    if (!session) return [];
    const names = COLORS.map((color) => session.playerName(color));
    const named = COLORS.find((_, at) => name && names[at]?.toLowerCase() === name.toLowerCase());
    const side = named ?? (isYou ? player : undefined);
    const parity = side === session.startingColor() ? 0 : 1;
    const { after, until } = playedSpan(review, session);
    session.dispose();
    if (!side) return [];
    return report.flatMap(({ judgement }, ply): Judged[] => {
      const phase = ply < PHASES.opening ? "opening" : ply < PHASES.middle ? "middle" : "late";
      return ply % 2 === parity && ply >= after && ply < until
        ? [{ review, names, ply, phase, judgement }]
        : [];
    });
  });
}

export function isSerious({ judgement: { verdict } }: Judged): boolean {
  return verdict === "mistake" || verdict === "blunder" || verdict === "missedWin";
}

type Cause = Judgement["reasons"][number]["reason"];

/** The chief reasons of some moves with their counts, the commonest first. */
export function causesOf(moves: Judged[]): [Cause, number][] {
  const counts = new Map<Cause, number>();
  for (const { judgement } of moves) {
    const cause = judgement.reasons[0]?.reason;
    if (cause) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}
