import en from "../../core/i18n/en/computer.ts";
import ko from "../../core/i18n/ko/computer.ts";
import { section } from "../../core/i18n/text.ts";

export const computerText = section(en, ko);
