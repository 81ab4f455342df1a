import en from "../i18n/en/guide.ts";
import ko from "../i18n/ko/guide.ts";
import { section } from "../i18n/text.ts";

export const guideText = section(en, ko);
