import en from "../../core/i18n/en/coach.ts";
import ko from "../../core/i18n/ko/coach.ts";
import { section } from "../../core/i18n/text.ts";

export const coachText = section(en, ko);
