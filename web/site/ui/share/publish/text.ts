export { publishText } from "../../../../core/i18n/compiled/publish.ts";
