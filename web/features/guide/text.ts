import en from "../../core/i18n/en/guide.ts";
import ko from "../../core/i18n/ko/guide.ts";
import { section } from "../../core/i18n/text.ts";

export const guideText = section(en, ko);
