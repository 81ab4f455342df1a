import { batch } from "@preact/signals";
import type { Session } from "./session.ts";
import type { Color, Played } from "./types.ts";

/**
 * Deletes moves from the cursor back, with any passes between them, until one made by `player` has
 * gone or only `keep` plies are left. Returns the moves, the latest first.
 */
export function takeBack(session: Session, player: Color | "anyone", keep = 0): Played[] {
  const taken: Played[] = [];
  batch(() => {
    for (let view = session.view.peek(); view.last && view.ply > keep; view = session.view.peek()) {
      session.remove(view.last.node);
      taken.push(view.last);
      if (player === "anyone" || view.last.color === player) break;
    }
  });
  return taken;
}
