import en from "../../../core/i18n/en/games.ts";
import ko from "../../../core/i18n/ko/games.ts";
import { section } from "../../../core/i18n/text.ts";

export const gamesText = section(en, ko);
