/** How near each Queen is to being surrounded. */
import { COLORS } from "./lookup.ts";
import { ROOT, type Session } from "./session.ts";
import type { Color, Siege, View } from "./types.ts";

export type Sieges = Partial<Record<Color, Siege>>;

/** White's and Black's open sides at a node. A Queen in hand has -1. */
export interface SiegePoint {
  node: number;
  open: Int32Array;
}

const byView = new WeakMap<View, Sieges>();
const bySession = new WeakMap<Session, SiegePoint[]>();

/** The siege of each placed Queen at the cursor. It reads the view's signal. */
export function siegesOf(session: Session): Sieges {
  const view = session.view.value;
  const known = byView.get(view);
  if (known) return known;
  const sieges: Sieges = {};
  for (const color of COLORS) {
    const siege = session.handle.siege(color);
    // Once the game is over there is no next turn to fear.
    sieges[color] =
      siege && view.ending
        ? {
            ...siege,
            sides: siege.sides.map((side) => (side === "filled" ? side : "open")),
            winningMove: undefined,
          }
        : siege;
  }
  byView.set(view, sieges);
  return sieges;
}

/** The counts from the start to a node, by ply. Each node is counted only once. */
export function siegeHistory(session: Session, end: number): SiegePoint[] {
  const points = bySession.get(session) ?? [];
  bySession.set(session, points);
  return [ROOT, ...session.handle.line(end)].map((node) => {
    points[node] ??= { node, open: session.handle.openSides(node) };
    return points[node];
  });
}
