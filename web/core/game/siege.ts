/** How near each Queen is to being surrounded. */
import { COLORS, opponent } from "./lookup.ts";
import { ROOT, type Session } from "./session.ts";
import type { Attempt, Color, Siege, View } from "./types.ts";

export type Sieges = Partial<Record<Color, Siege>>;

/** White's and Black's open sides at a node. A Queen in hand has no count. */
export interface SiegePoint {
  node: number;
  open: Record<Color, number | undefined>;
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

/** A move that wins on the spot for the player at the cursor. */
export function winningMove(session: Session): Attempt | undefined {
  const { moves, turn } = session.view.peek();
  return moves.length > 0 ? session.handle.siege(opponent(turn))?.winningMove : undefined;
}

/** The counts from the start to a node, by ply. Each node is counted only once. */
export function siegeHistory(session: Session, end: number): SiegePoint[] {
  const points = bySession.get(session) ?? [];
  bySession.set(session, points);
  return [ROOT, ...session.handle.line(end)].map((node) => {
    const count = (color: Color): number | undefined => session.handle.openSides(node, color);
    points[node] ??= { node, open: { white: count("white"), black: count("black") } };
    return points[node];
  });
}
