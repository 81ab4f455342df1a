/** The levels on the rating scale, and what lies between them. */
import RATINGS from "./ratings.json";

export const TOP_LEVEL = RATINGS.length;

export function drawLevel(strength: number, chance: number = Math.random()): number {
  return Math.floor(strength + chance);
}

export function ratingOf(strength: number): number {
  const below = Math.min(Math.max(Math.floor(strength), 1), TOP_LEVEL - 1);
  const [low = 0, high = 0] = RATINGS.slice(below - 1);
  return low + (high - low) * (strength - below);
}

/** The level, to a tenth, whose rating is nearest. */
export function strengthFor(rating: number): number {
  let tenths = 10;
  while (tenths < 10 * TOP_LEVEL && ratingOf((tenths + 0.5) / 10) < rating) tenths++;
  return tenths / 10;
}
