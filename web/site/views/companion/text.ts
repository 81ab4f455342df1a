export { companionText } from "../../../core/i18n/compiled/companion.ts";
