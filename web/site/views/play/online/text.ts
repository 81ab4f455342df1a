import en from "../../../../core/i18n/en/online.ts";
import ko from "../../../../core/i18n/ko/online.ts";
import { section } from "../../../../core/i18n/text.ts";

export const onlineText = section(en, ko);
