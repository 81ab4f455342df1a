import en from "../i18n/en/puzzles.ts";
import ko from "../i18n/ko/puzzles.ts";
import { section } from "../i18n/text.ts";

export const puzzleText = section(en, ko);
