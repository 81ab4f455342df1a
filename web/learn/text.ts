import en from "../i18n/en/learn.ts";
import chaptersEn from "../i18n/en/learn-chapters.ts";
import tutorialEn from "../i18n/en/learn-tutorial.ts";
import ko from "../i18n/ko/learn.ts";
import chaptersKo from "../i18n/ko/learn-chapters.ts";
import tutorialKo from "../i18n/ko/learn-tutorial.ts";
import { section } from "../i18n/text.ts";

export const learnText = section(en, ko);
export const chapterText = section(chaptersEn, chaptersKo);
export const tutorialText = section(tutorialEn, tutorialKo);
