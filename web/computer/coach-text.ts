import en from "../i18n/en/coach.ts";
import ko from "../i18n/ko/coach.ts";
import { section } from "../i18n/text.ts";

export const coachText = section(en, ko);
