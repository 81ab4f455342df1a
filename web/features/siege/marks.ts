import { keyOf } from "../../board/geometry.ts";
import type { Mark, Scene } from "../../board/index.ts";
import { SIDES } from "../../core/game/lookup.ts";
import type { Session } from "../../core/game/session.ts";
import { siegesOf } from "../../core/game/siege.ts";

/** Marks the open sides of both Queens, unless the board has something else to say. */
export function withSiege(scene: Scene, session: Session): Scene {
  const { tiles, ending } = session.view.value;
  const busy = scene.selected || scene.ghost || scene.marks?.length;
  if (busy || ending || scene.tiles !== tiles) return scene;
  const marks = new Map<string, Mark>();
  for (const siege of Object.values(siegesOf(session))) {
    siege?.sides.forEach((side, index) => {
      const [, q, r] = SIDES[index] ?? SIDES[0];
      const cell = { q: siege.queen.q + q, r: siege.queen.r + r };
      // Where the Queens share a side, the danger to either one shows.
      if (side === "threatened") marks.set(keyOf(cell), { kind: "fillable", cell });
      else if (side === "open" && !marks.has(keyOf(cell))) {
        marks.set(keyOf(cell), { kind: "safe", cell });
      }
    });
  }
  return { ...scene, marks: [...marks.values()] };
}
