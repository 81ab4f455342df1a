import en from "../../../core/i18n/en/puzzles.ts";
import ko from "../../../core/i18n/ko/puzzles.ts";
import { section } from "../../../core/i18n/text.ts";

export const puzzleText = section(en, ko);
