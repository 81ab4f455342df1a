/** The library's values, put into words. */
import type { GameRow } from "../../../core/files/library.ts";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import type { Shelf } from "../../state/library/catalogue.ts";
import { MINE, REVIEWS } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { reviewText } from "../../state/review/text.ts";

const NAMED_SHAPES = ["queen-first", "white-deep", "black-deep", "both-deep"] as const;
export const SHAPES = ["I", "J", "F", "C", "Z", ...NAMED_SHAPES, "X"];

export const SCORES = { white: "1–0", draw: "½–½", black: "0–1", unfinished: "…" };

interface LibraryWords {
  number(value: number): string;
  shelf(shelf: Shelf): string;
  shape(id: string): string;
  /** Takes a game type such as `Base+ML`. */
  bugSet(gameType: string): string;
  pairing(row: GameRow): string;
}

export function useLibraryWords(): LibraryWords {
  const t = useText(libraryText);
  const review = useText(reviewText);
  const words = useWords();
  const { language } = useLocale();
  return {
    number: (value) => value.toLocaleString(language),
    shelf: ({ id, collection }) =>
      collection?.name ?? t(id === MINE || id === REVIEWS ? `shelf.${id}` : "shelf.all"),
    shape: (shape) => {
      const named = NAMED_SHAPES.find((each) => each === shape);
      return named ? t(`shape.${named}`) : review("list.shapeIs", { shape });
    },
    bugSet: (gameType) => gameType.replace("Base", review("list.base")),
    pairing: ({ white, black }) =>
      `${white || words.color("white")} – ${black || words.color("black")}`,
  };
}
