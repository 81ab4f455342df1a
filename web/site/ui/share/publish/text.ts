import en from "../../../../core/i18n/en/publish.ts";
import ko from "../../../../core/i18n/ko/publish.ts";
import { section } from "../../../../core/i18n/text.ts";

export const publishText = section(en, ko);
