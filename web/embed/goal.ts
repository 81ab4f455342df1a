/** What a puzzle asks for. */
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { sameCell } from "../board/geometry.ts";
import { createEngine } from "../core/engine/index.ts";
import { withEngine } from "../core/engine/shared.ts";
import { gameData } from "../core/game/lines.ts";
import { opponent } from "../core/game/lookup.ts";
import { piecesNamed } from "../core/game/names.ts";
import { openPosition } from "../core/game/open.ts";
import { positionOf } from "../core/game/position.ts";
import type { Session } from "../core/game/session.ts";
import { winningMove } from "../core/game/siege.ts";
import type { Attempt, Played } from "../core/game/types.ts";
import { BadOption } from "../core/public/source.ts";
import { openSidesAt } from "../core/public/terms.ts";
import { itemsOf, readCell } from "./drawings.ts";
import { badAttribute } from "./text.ts";

export type Goal =
  | { kind: "win"; moves: number }
  /** A goal of one move. `reached` judges that move, once it has been played. */
  | { kind: "move" | "any" | "surround" | "escape"; reached: (played: Played) => boolean };

const EXAMPLES = ["win 2", "move wA1 2,-1", "move any bQ-", "surround", "escape"];

/** Reads a goal for the position at the cursor. Throws a `BadOption`. */
export function readGoal(text: string, session: Session): Goal {
  const { tiles, moves: legal } = session.view.peek();
  if (legal.length === 0) throw noSolution();

  const win = /^win(?:\s+([1-4]))?$/i.exec(text);
  if (win) return { kind: "win", moves: Number(win[1] ?? 1) };

  const [word = "", piece, ...places] = itemsOf(text);
  const kind = word.toLowerCase();
  if ((kind === "surround" || kind === "escape") && !piece) {
    return { kind, reached: (played) => changesSiege(kind, session, played) };
  }

  const isAny = (part: string): boolean => part.toLowerCase() === "any";
  const pieces = piecesNamed(piece ?? "");
  if (kind !== "move" || !piece || !(isAny(piece) || pieces.length > 0)) {
    throw BadOption.expected("goal", text, EXAMPLES);
  }
  const cells = places.some(isAny) ? [] : places.map((place) => readCell("goal", place, tiles));
  const reached = (move: Attempt): boolean =>
    (isAny(piece) || pieces.includes(move.piece)) &&
    (cells.length === 0 || cells.some((cell) => sameCell(cell, move.to)));
  if (!legal.some(reached)) throw noSolution();
  return { kind: isAny(piece) && cells.length === 0 ? "any" : "move", reached };
}

function changesSiege(
  kind: "surround" | "escape",
  session: Session,
  { color, parent, node }: Played,
): boolean {
  const queen = kind === "escape" ? color : opponent(color);
  const gain = openSidesAt(session, node, queen) - openSidesAt(session, parent, queen);
  return kind === "escape" ? gain > 0 : gain < 0;
}

/**
 * Finds out whether a goal can be reached from the cursor, and calls back with the reason if it
 * cannot. A longer win needs the engine, and waits until `visible`. Returns a function that stops.
 */
export function checkGoal(
  goal: Goal,
  session: Session,
  visible: ReadonlySignal<boolean>,
  refuted: (cause: BadOption) => void,
): (() => void) | undefined {
  if (goal.kind === "surround" || goal.kind === "escape") {
    if (!canChangeSiege(goal.kind, session)) refuted(noSolution());
  }
  if (goal.kind !== "win" || winningMove(session)) return undefined;
  const count = goal.moves;
  const noWin = badAttribute("goal", (t) => t("embed.puzzle.unsolvable", { count }));
  if (count === 1) return void refuted(noWin);

  const game = gameData(session);
  const settled = signal(false);
  return effect(() => {
    if (settled.value || !visible.value) return;
    // A proof can take long, and must not hold up the answers to the reader's moves.
    const prover = createEngine();
    const settle = (): void => {
      settled.value = true;
    };
    const cancel = withEngine(async (abort) => {
      if (!(await prover.solve(game, count, { signal: abort }))) refuted(noWin);
      settle();
    }, settle);
    return () => {
      cancel();
      prover.close();
    };
  });
}

function canChangeSiege(kind: "surround" | "escape", session: Session): boolean {
  const opened = openPosition(positionOf(session), session.view.peek().rules);
  // What cannot be checked is not said.
  if (!opened.ok) return true;
  const copy = opened.value;
  const { node, moves } = copy.view.peek();
  const found = moves.some((move) => {
    copy.goTo(node);
    copy.play(move);
    const { last } = copy.view.peek();
    return last && changesSiege(kind, copy, last);
  });
  copy.dispose();
  return found;
}

function noSolution(): BadOption {
  return badAttribute("goal", (t) => t("embed.fault.noSolution"));
}
