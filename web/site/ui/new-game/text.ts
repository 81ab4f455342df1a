export { newGameText } from "../../../core/i18n/compiled/new-game.ts";
