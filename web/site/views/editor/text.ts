import en from "../../../core/i18n/en/editor.ts";
import ko from "../../../core/i18n/ko/editor.ts";
import { section } from "../../../core/i18n/text.ts";

export const editorText = section(en, ko);
