/** What a course exercise asks of White's move. The rules are asked, so any move that does it counts. */

import { faceOf, tileOf } from "../../../core/game/lookup.ts";
import { openPosition } from "../../../core/game/open.ts";
import { writeLayout } from "../../../core/game/position.ts";
import type { Session } from "../../../core/game/session.ts";
import { winningMove } from "../../../core/game/siege.ts";
import type { Attempt, Bug, Color, View } from "../../../core/game/types.ts";
import { openSource } from "../../../core/public/source.ts";
import { openSidesAt } from "../../../core/public/terms.ts";
import type { HiveBoardAttributes } from "../../../embed/types.ts";

/** The session's cursor is after the move. */
export type Goal = (session: Session, before: View, move: Attempt) => boolean;

export function achieves(goal: Goal, start: Partial<HiveBoardAttributes>, move: Attempt): boolean {
  const { session } = openSource(start);
  session.goTo(session.view.peek().lineEnd);
  const before = session.view.peek();
  const reached = !session.play(move) && goal(session, before, move);
  session.dispose();
  return reached;
}

/** The tiles that a player could move, were it their turn. */
export function moversOf(session: Session, color: Color): string[] {
  const view = session.view.peek();
  const tiles = [...view.tiles].sort((a, b) => a.level - b.level);
  const opened = openPosition(
    writeLayout({ tiles, turn: color, lastMoved: undefined }),
    view.rules,
  );
  if (!opened.ok) return [];
  const unaided = opened.value.view.peek().moves.filter((move) => !move.thrower);
  opened.value.dispose();
  return tiles.map(({ piece }) => piece).filter((piece) => unaided.some((m) => m.piece === piece));
}

const sidesGained = (session: Session, before: View, color: Color): number =>
  openSidesAt(session, session.view.peek().node, color) - openSidesAt(session, before.node, color);

export const all =
  (...goals: Goal[]): Goal =>
  (...facts) =>
    goals.every((goal) => goal(...facts));

export const by =
  (...bugs: Bug[]): Goal =>
  (_, before, { piece }) =>
    bugs.some((bug) => bug === faceOf(before, piece)?.bug);

export const stops =
  (piece: string): Goal =>
  (session) =>
    !moversOf(session, "black").includes(piece);

export const frees =
  (piece: string): Goal =>
  (session) =>
    moversOf(session, "white").includes(piece);

export const givesRoom =
  (sides: number): Goal =>
  (session, before) =>
    sidesGained(session, before, "white") >= sides;

export const leavesAtMost =
  (moves: number): Goal =>
  (session) =>
    session.view.peek().passed || session.view.peek().moves.length <= moves;

export const gates =
  (threat: Attempt): Goal =>
  (session) => {
    const verdict = session.judge(threat);
    return !verdict.ok && verdict.error.rule === "gate";
  };

export const fills: Goal = (session, before) => sidesGained(session, before, "black") < 0;

export const places: Goal = (_, before, { piece }) => !tileOf(before, piece);

export const coversQueen: Goal = (session) => session.whyImmobile("bQ")?.rule === "covered";

export const survives: Goal = (session) => !session.view.peek().ending && !winningMove(session);

export const shutsOut: Goal = (session) => session.view.peek().passed;

export const wins: Goal = (session) => session.view.peek().ending?.winner === "white";
