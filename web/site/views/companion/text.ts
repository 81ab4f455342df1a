import en from "../../../core/i18n/en/companion.ts";
import ko from "../../../core/i18n/ko/companion.ts";
import { section } from "../../../core/i18n/text.ts";

export const companionText = section(en, ko);
