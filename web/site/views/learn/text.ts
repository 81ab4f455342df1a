import courseEn from "../../../core/i18n/en/course.ts";
import titlesEn from "../../../core/i18n/en/course-titles.ts";
import en from "../../../core/i18n/en/learn.ts";
import chaptersEn from "../../../core/i18n/en/learn-chapters.ts";
import tutorialEn from "../../../core/i18n/en/learn-tutorial.ts";
import courseKo from "../../../core/i18n/ko/course.ts";
import titlesKo from "../../../core/i18n/ko/course-titles.ts";
import ko from "../../../core/i18n/ko/learn.ts";
import chaptersKo from "../../../core/i18n/ko/learn-chapters.ts";
import tutorialKo from "../../../core/i18n/ko/learn-tutorial.ts";
import { section } from "../../../core/i18n/text.ts";

export const learnText = section(en, ko);
export const chapterText = section(
  { ...chaptersEn, ...titlesEn, ...courseEn },
  { ...chaptersKo, ...titlesKo, ...courseKo },
);
export const tutorialText = section(tutorialEn, tutorialKo);
