/** The library's values, put into words. */
import type { GameRow, Habit } from "../../../core/files/library.ts";
import { sayNumber, sayPercent } from "../../../core/i18n/text.ts";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { openedFiles } from "../../state/library/opened.ts";
import { ALL, MINE, REVIEWS } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import type { Collection } from "../../state/storage/collections.ts";

const NAMED_SHAPES = ["queen-first", "white-deep", "black-deep", "both-deep"] as const;
export const SHAPES = ["I", "J", "F", "C", "Z", ...NAMED_SHAPES, "X"];

export const SCORES = { white: "1–0", draw: "½–½", black: "0–1", unfinished: "…" };

/** A collection or a study. */
export type Named = Pick<Collection, "id" | "name">;

interface LibraryWords {
  number(value: number): string;
  percent(value: number): string;
  list(id: string, collections: Named[]): string;
  shape(id: string): string;
  habit(habit: Pick<Habit, "bug" | "shape">): string;
  /** Takes a game type such as `Base+ML`. */
  bugSet(gameType: string): string;
  pairing(row: GameRow): string;
}

export function useLibraryWords(): LibraryWords {
  const t = useText(libraryText);
  const words = useWords();
  const locale = useLocale();
  const shape = (id: string): string => {
    const named = NAMED_SHAPES.find((each) => each === id);
    return named ? t(`shape.${named}`) : t("shape.letter", { shape: id });
  };
  return {
    number: (value) => sayNumber(value, locale),
    percent: (value) => sayPercent(value, locale),
    list: (id, collections) =>
      id === MINE || id === REVIEWS || id === ALL
        ? t(`list.${id}`)
        : ((collections.find((each) => each.id === id) ?? openedFiles.value?.collection)?.name ??
          ""),
    shape,
    habit: (habit) =>
      [habit.bug && words.bug(habit.bug), habit.shape ? shape(habit.shape) : t("shape.none")]
        .filter(Boolean)
        .join(", "),
    bugSet: (gameType) => gameType.replace("Base", t("list.base")),
    pairing: ({ white, black }) =>
      `${white || words.color("white")} – ${black || words.color("black")}`,
  };
}
