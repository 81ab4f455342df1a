import en from "../../../core/i18n/en/new-game.ts";
import ko from "../../../core/i18n/ko/new-game.ts";
import { section } from "../../../core/i18n/text.ts";

export const newGameText = section(en, ko);
