/** Finding a place in a record. */
import { Branches } from "../../../core/game/branches.ts";
import { lineTo, linkAt, mainLine } from "../../../core/game/lines.ts";
import { ROOT, Session } from "../../../core/game/session.ts";

/** Moves the cursor to a ply of the main line, or else to its end. */
export function goToPly(session: Session, ply?: number): void {
  session.goTo(mainLine(session).slice(0, ply).at(-1) ?? ROOT);
}

/** Where the moves that lead to another record's cursor lead here, as far as they are here. */
export function nodeAlong(session: Session, other: Session): number {
  const textAt = (game: Session, node: number): string | undefined =>
    game.entry(node, "standard")?.spelt.text;
  const branches = new Branches(session.order());
  let reached = ROOT;
  for (const node of lineTo(other, other.view.peek().node)) {
    const same = branches
      .after(reached)
      .find((each) => textAt(session, each) === textAt(other, node));
    if (same === undefined) break;
    reached = same;
  }
  return reached;
}

/** The record's link, with its cursor as near as it can be to that of an earlier link. */
export function linkAlong(session: Session, earlier: string): string {
  const opened = Session.fromLink(earlier);
  const node = opened.ok ? nodeAlong(session, opened.value) : ROOT;
  if (opened.ok) opened.value.dispose();
  return linkAt(session, node);
}
