import type { Attempt } from "../../core/game/types.ts";

export const THEMES = [
  "siege",
  "quiet",
  "pin",
  "release",
  "climb",
  "jump",
  "placement",
  "throw",
  "mosquito",
  "room",
  "block",
] as const;

export interface Puzzle {
  id: string;
  /** A UHP game type, such as `Base+MLP`. */
  game: string;
  position: string;
  goal: "win" | "defend";
  /** The solver wins in this many moves. After a wrong defence, the opponent does. */
  moves: number;
  /** From 1 to 5. */
  difficulty: number;
  rating: number;
  themes: (typeof THEMES)[number][];
  /** The only defence. */
  answer?: Attempt;
}
