import en from "../../../core/i18n/en/by-link.ts";
import ko from "../../../core/i18n/ko/by-link.ts";
import { section } from "../../../core/i18n/text.ts";

export const linkText = section(en, ko);
