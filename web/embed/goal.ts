/** What a puzzle asks for. */
import { sameCell } from "../board/geometry.ts";
import { opponent } from "../core/game/lookup.ts";
import { piecesNamed } from "../core/game/names.ts";
import type { Session } from "../core/game/session.ts";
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
  const { turn, tiles, moves: legal } = session.view.peek();
  const unreachable = badAttribute("goal", (t) => t("embed.fault.noSolution"));
  if (legal.length === 0) throw unreachable;

  const win = /^win(?:\s+([1-4]))?$/i.exec(text);
  if (win) return { kind: "win", moves: Number(win[1] ?? 1) };

  const [word = "", piece, ...places] = itemsOf(text);
  const kind = word.toLowerCase();
  if ((kind === "surround" || kind === "escape") && !piece) {
    const queen = kind === "escape" ? turn : opponent(turn);
    const reached = ({ parent, node }: Played): boolean => {
      const gain = openSidesAt(session, node, queen) - openSidesAt(session, parent, queen);
      return kind === "escape" ? gain > 0 : gain < 0;
    };
    return { kind, reached };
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
  if (!legal.some(reached)) throw unreachable;
  return { kind: isAny(piece) && cells.length === 0 ? "any" : "move", reached };
}
