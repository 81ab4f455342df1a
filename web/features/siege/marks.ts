import { keyOf } from "../../board/geometry.ts";
import type { Mark, Scene } from "../../board/index.ts";
import { COLORS, SIDES } from "../../core/game/lookup.ts";
import type { Session } from "../../core/game/session.ts";
import { siegesOf } from "../../core/game/siege.ts";
import type { Color, Siege } from "../../core/game/types.ts";
import { countOpen } from "./text.ts";

/** A Queen is in danger with this few open sides, if the opponent can fill any of them. */
const DANGEROUS = 2;

function inDanger({ sides }: Siege): boolean {
  return countOpen(sides) <= DANGEROUS && sides.includes("threatened");
}

/**
 * Marks the open sides of the Queens asked about, and of any in danger, unless the board has
 * something else to say.
 */
export function withSiege(scene: Scene, session: Session, asked: readonly Color[] = COLORS): Scene {
  const { tiles, ending } = session.view.value;
  const busy = scene.ghost || scene.marks?.length;
  if (busy || ending || scene.tiles !== tiles) return scene;
  const marks = new Map<string, Mark>();
  for (const color of COLORS) {
    const siege = siegesOf(session)[color];
    if (!siege || !(asked.includes(color) || inDanger(siege))) continue;
    siege.sides.forEach((side, index) => {
      const [, q, r] = SIDES[index] ?? SIDES[0];
      const cell = { q: siege.queen.q + q, r: siege.queen.r + r };
      // Where the Queens share a side, the danger to either one shows.
      if (side === "threatened") marks.set(keyOf(cell), { kind: "fillable", cell });
      else if (side === "open" && !marks.has(keyOf(cell))) {
        marks.set(keyOf(cell), { kind: "safe", cell });
      }
    });
  }
  return marks.size > 0 ? { ...scene, marks: [...marks.values()] } : scene;
}
