import type { Evaluation } from "../engine/index.ts";
import { type Locale, sayNumber } from "../i18n/text.ts";
import type { Color } from "./types.ts";

/** A player's chances, from 0 to 1. */
export function chancesOf(color: Color, { white }: Evaluation): number {
  return color === "white" ? white : 1 - white;
}

/** White's lead, such as `+1.2`, or a forced win: `#2` for White and `#−2` for Black. */
export function scoreText({ points, forced }: Evaluation, locale: Locale): string {
  if (forced) return `#${forced.winner === "black" ? "−" : ""}${forced.moves}`;
  const tenths = Math.round(Math.abs(points) / 10);
  const size = sayNumber(tenths / 10, locale, { minimumFractionDigits: 1 });
  return tenths === 0 ? size : `${points > 0 ? "+" : "−"}${size}`;
}
