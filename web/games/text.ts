import en from "../i18n/en/games.ts";
import ko from "../i18n/ko/games.ts";
import { section } from "../i18n/text.ts";

export const gamesText = section(en, ko);
