import legendsEn from "../../../core/i18n/en/legends.ts";
import en from "../../../core/i18n/en/notations-view.ts";
import legendsKo from "../../../core/i18n/ko/legends.ts";
import ko from "../../../core/i18n/ko/notations-view.ts";
import { section } from "../../../core/i18n/text.ts";

export const compareText = section(en, ko);
export const legendText = section(legendsEn, legendsKo);
