export { puzzlesText as puzzleText } from "../../../core/i18n/compiled/puzzles.ts";
