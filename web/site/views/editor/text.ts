export { editorText } from "../../../core/i18n/compiled/editor.ts";
