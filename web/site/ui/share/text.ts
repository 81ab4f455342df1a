import en from "../../../core/i18n/en/share.ts";
import ko from "../../../core/i18n/ko/share.ts";
import { section } from "../../../core/i18n/text.ts";

export const shareText = section(en, ko);
