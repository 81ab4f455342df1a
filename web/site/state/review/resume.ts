/** A game that is opened again comes back with the work done on it. */
import { Branches } from "../../../core/game/branches.ts";
import { lineTo } from "../../../core/game/lines.ts";
import { ROOT, Session } from "../../../core/game/session.ts";
import { type Review, reviewOfKept } from "./current.ts";
import { keptReviews } from "./shelf.ts";

/** The latest review that began from a session's record, or else a new one. */
export async function reviewOf(game: Session, facts: Partial<Review>): Promise<Review> {
  const source = linkFromStart(game);
  const earlier = (await keptReviews()).map(reviewOfKept).find((kept) => kept.source === source);
  const opened = earlier && Session.fromLink(earlier.link);
  if (!earlier || !opened?.ok) return { ...facts, link: game.link(), source };

  const study = opened.value;
  const { onMainLine, next } = game.view.peek();
  // The end is where a game opens unless a move is asked for. The last change says more.
  if (!onMainLine || next !== undefined) followLine(study, game);
  const resumed = linkFromStart(study) !== source;
  const link = study.link();
  study.dispose();
  return { ...facts, ...earlier, link, resumed, player: facts.player ?? earlier.player };
}

export function linkFromStart(session: Session): string {
  const { node } = session.view.peek();
  session.goTo(ROOT);
  const link = session.link();
  session.goTo(node);
  return link;
}

/** Moves a cursor along the moves that lead to another's, as far as its record has them. */
function followLine(session: Session, other: Session): void {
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
  session.goTo(reached);
}
