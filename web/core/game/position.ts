import type { Session } from "./session.ts";

/** The text of the position at the cursor. */
export function positionOf(session: Session): string {
  return session.handle.position(session.view.peek().node);
}
