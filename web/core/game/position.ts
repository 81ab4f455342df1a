import type { Session } from "./session.ts";

export { writeLayout } from "../../generated/game.js";

/** The text of the position at the cursor. */
export function positionOf(session: Session): string {
  return session.handle.position(session.view.peek().node);
}
