/** A session's lines as the engine reads them, and the engine's lines as the session writes them. */

import { GameHandle } from "../../generated/game.js";
import type { EngineMove, GameData } from "../engine/index.ts";
import { OPEN, ROOT, type Session } from "./session.ts";
import { caught, type Entry } from "./types.ts";

export { annotate } from "../../generated/game.js";

/** The game from its start to a node, which is the cursor unless another is given. */
export function gameData(session: Session, node: number = session.view.peek().node): GameData {
  const { handle } = session;
  return {
    rules: session.view.peek().rules,
    start: handle.position(ROOT),
    moves: handle.moves(node).map((move) => move ?? null),
  };
}

/** The nodes from the first move to this one. */
export function lineTo(session: Session, node: number): number[] {
  return [...session.handle.line(node)];
}

/** The nodes of the main line, without the start. */
export function mainLine(session: Session): number[] {
  const nodes: number[] = [];
  let depth = 0;
  for (const step of session.order()) {
    if (typeof step !== "number") depth += step === OPEN ? 1 : -1;
    else if (depth === 0) nodes.push(step);
  }
  return nodes;
}

/** The record's link with another cursor. The session's own stays where it is. */
export function linkAt(session: Session, node: number): string {
  session.handle.goTo(node);
  const link = session.link();
  session.handle.goTo(session.view.peek().node);
  return link;
}

/** A link without the hyphens that break a long one up. Only these can be compared. */
export function unbroken(link: string): string {
  return link.replaceAll("-", "");
}

/** Writes lines that start at the cursor, as far as each is legal. The record is not touched. */
export function writeLines(session: Session, lines: EngineMove[][], notation: string): Entry[][] {
  return onCopy(session, (copy) => {
    const { node: start, ply } = copy.view();
    return lines.map((moves) => {
      copy.goTo(start);
      copy.passWhileForced();
      for (const move of moves) {
        if (move && !caught(() => copy.play(move.piece, move.to)).ok) break;
      }
      const nodes = [...copy.line(copy.view().node)].slice(ply, ply + moves.length);
      return nodes.flatMap((node) => copy.entry(node, notation) ?? []);
    });
  });
}

/** Plays the engine's moves at the cursor. A session makes the passes by itself. */
export function playLine(session: Session, moves: EngineMove[]): void {
  session.passIfForced();
  for (const move of moves) {
    if (move && session.play(move)) return;
  }
}

function onCopy<Value>(session: Session, use: (copy: GameHandle) => Value): Value {
  const copy = GameHandle.fromLink(session.link());
  try {
    return use(copy);
  } finally {
    copy.free();
  }
}
