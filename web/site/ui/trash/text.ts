import en from "../../../core/i18n/en/trash.ts";
import ko from "../../../core/i18n/ko/trash.ts";
import { section } from "../../../core/i18n/text.ts";

export const trashText = section(en, ko);
