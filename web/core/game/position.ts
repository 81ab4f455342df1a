import { readInitials } from "./names.ts";
import { presets, type Session } from "./session.ts";
import type { Rules } from "./types.ts";

export { writeLayout } from "../../generated/game.js";

/** The text of the position at a node, or else at the cursor. */
export function positionOf(session: Session, node = session.view.peek().node): string {
  return session.handle.position(node);
}

/** The rules with the expansion bugs whose initials are given, such as "MP". */
export function rulesOf(bugs: string): Rules {
  return { ...presets().classic, expansions: readInitials(bugs) };
}
