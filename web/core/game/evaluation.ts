import type { Evaluation } from "../engine/index.ts";
import type { Color } from "./types.ts";

/** A player's expected result, from 0 to 1. */
export function chancesOf(color: Color, { white }: Evaluation): number {
  return color === "white" ? white : 1 - white;
}

/** White's lead, such as `+1.2`, or a forced win: `#2` for White and `#−2` for Black. */
export function scoreText({ points, forced }: Evaluation): string {
  if (forced) return `#${forced.winner === "black" ? "−" : ""}${forced.moves}`;
  const size = (Math.abs(points) / 100).toFixed(1);
  return size === "0.0" ? size : `${points > 0 ? "+" : "−"}${size}`;
}
