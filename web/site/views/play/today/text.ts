import en from "../../../../core/i18n/en/today.ts";
import ko from "../../../../core/i18n/ko/today.ts";
import { section } from "../../../../core/i18n/text.ts";

export const todayText = section(en, ko);
