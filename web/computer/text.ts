import en from "../i18n/en/computer.ts";
import ko from "../i18n/ko/computer.ts";
import { section } from "../i18n/text.ts";

export const computerText = section(en, ko);
