import { openSource } from "../../../../core/public/source.ts";
import { legalMoves } from "../../../../core/public/terms.ts";
import { routesOf } from "../../../../embed/route.ts";
import { attemptOf } from "../../../../features/guide/setup.ts";
import type { Attributes, TaskBlock } from "../blocks.ts";

/** A still picture of an exercise's answer: the tile's route, the tile placed, or the cell crossed out. */
export function answerTo({ board, move, refusedBy }: TaskBlock): Attributes {
  const { position, rules } = board;
  const attempt = attemptOf(move);
  const cell = `${attempt.to.q},${attempt.to.r}`;
  const { session } = openSource({ position, rules });
  const onTable = session.view.peek().tiles.some(({ piece }) => piece === attempt.piece);
  const legal = legalMoves(session, "standard");
  session.dispose();

  const start = { mode: "diagram", position, rules } as const;
  if (refusedBy) return { ...start, marks: `${onTable ? attempt.piece : ""} ${cell}:red` };
  if (onTable) return { ...start, marks: board.marks, arrows: routesOf(start, [attempt]) };
  const placed = legal.find(
    ({ piece, to }) => piece === attempt.piece && `${to.q},${to.r}` === cell,
  );
  return { ...start, moves: placed?.text, marks: cell };
}
