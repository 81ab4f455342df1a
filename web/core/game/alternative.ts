import type { EngineMove } from "../engine/index.ts";
import { writeLines } from "./lines.ts";
import type { Session } from "./session.ts";
import type { Entry } from "./types.ts";

/** Writes a move that could be played after a node. The record and its cursor are not touched. */
export function writeAlternative(
  session: Session,
  node: number,
  move: EngineMove,
  notation: string,
): Entry | undefined {
  session.handle.goTo(node);
  const [line] = writeLines(session, [[move]], notation);
  session.handle.goTo(session.view.peek().node);
  return line?.[0];
}
