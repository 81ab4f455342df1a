import legendsEn from "../i18n/en/legends.ts";
import en from "../i18n/en/notations-view.ts";
import legendsKo from "../i18n/ko/legends.ts";
import ko from "../i18n/ko/notations-view.ts";
import { section } from "../i18n/text.ts";

export const compareText = section(en, ko);
export const legendText = section(legendsEn, legendsKo);
