/** The notation systems, and how each sees a game. */
import { notations } from "../../generated/game.js";
import type { Session } from "./session.ts";
import type { Cell, NotationInfo, Shape, Teaching, View } from "./types.ts";

let known: NotationInfo[] | undefined;

/** The systems that write move by move, family by family. Standard is the first. */
export function moveSystems(): NotationInfo[] {
  known ??= notations().filter((system) => !system.wholeRecord);
  return known;
}

/** An unknown ID gives Standard, as it does in the bindings. */
export function systemOf(id: string): NotationInfo {
  const systems = moveSystems();
  return systems.find((system) => system.id === id) ?? (systems[0] as NotationInfo);
}

export function openingShape(session: Session): Shape | undefined {
  return session.handle.shape();
}

export function viewAt(session: Session, node: number): View {
  return visit(session, node, () => session.handle.view());
}

/** How a system sees some cells for the move after a node. */
export function teachingAt(
  session: Session,
  node: number,
  notation: string,
  cells: Cell[],
): Teaching {
  return visit(session, node, () => session.handle.teaching(notation, cells));
}

/** Reads something at another node, and puts the cursor back before anyone can notice. */
function visit<Value>(session: Session, node: number, read: () => Value): Value {
  session.handle.goTo(node);
  const value = read();
  session.handle.goTo(session.view.peek().node);
  return value;
}
