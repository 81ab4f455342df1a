import titlesEn from "../../../core/i18n/en/course-titles.ts";
import en from "../../../core/i18n/en/progress.ts";
import titlesKo from "../../../core/i18n/ko/course-titles.ts";
import ko from "../../../core/i18n/ko/progress.ts";
import { section } from "../../../core/i18n/text.ts";

export const progressText = section(en, ko);
export const courseTitles = section(titlesEn, titlesKo);
