/** Who the other player is to be. */
import { opponent } from "../../../core/game/lookup.ts";
import type { Color } from "../../../core/game/types.ts";
import { computerText } from "../../../core/i18n/compiled/computer.ts";
import { translator } from "../../../core/i18n/text.ts";
import type { MatchOptions } from "../../state/match/match.ts";
import { matchedStrength } from "../../state/progress/games.ts";
import type { Computer } from "../../state/storage/saved-game.ts";
import { locale } from "../../state/surroundings.ts";

export const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8"] as const;

export interface OpponentChoice {
  alone: boolean;
  /** The person's colour. */
  color: Color | "random";
  level: (typeof LEVELS)[number];
  /** The computer's strength follows the player's rating, and not the level. */
  matched: boolean;
}

export function levelNamed(level: number | undefined): OpponentChoice["level"] | undefined {
  return LEVELS.find((name) => Number(name) === level);
}

export function choiceLike(computer: Computer | undefined): OpponentChoice {
  return {
    alone: !!computer,
    color: computer ? opponent(computer.color) : "white",
    level: levelNamed(computer?.level) ?? "1",
    matched: computer?.strength !== undefined,
  };
}

/** The colour chosen, or one drawn by lot. */
export function drawColor(color: OpponentChoice["color"]): Color {
  if (color !== "random") return color;
  return Math.random() < 0.5 ? "white" : "black";
}

/** The computer's seat and its name, if it has a seat. */
export function seatComputer(choice: OpponentChoice): Pick<MatchOptions, "computer" | "names"> {
  if (!choice.alone) return {};
  const color = opponent(drawColor(choice.color));
  const strength = choice.matched ? matchedStrength() : undefined;
  const level = strength ?? Number(choice.level);
  const name = translator(computerText, locale.peek())("computer.name", { level });
  return { computer: { color, level: Math.round(level), strength }, names: { [color]: name } };
}
