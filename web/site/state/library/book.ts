/** The engine's own openings. `npm run book` writes them. */
import type { Rules } from "../../../core/game/types.ts";

/** White's expected score in percent, by the key of a position. */
export type Book = Record<string, number>;

/** There is one for the base game, and one for all three expansions. */
export async function bookFor({ expansions }: Rules): Promise<Book | undefined> {
  const extra = Object.values(expansions);
  if (extra.some(Boolean) && !extra.every(Boolean)) return undefined;
  const books: Record<string, Book> = (await import("./book.json")).default;
  return books[extra.some(Boolean) ? "Base+MLP" : "Base"];
}
