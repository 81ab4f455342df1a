import en from "../i18n/en/editor.ts";
import ko from "../i18n/ko/editor.ts";
import { section } from "../i18n/text.ts";

export const editorText = section(en, ko);
