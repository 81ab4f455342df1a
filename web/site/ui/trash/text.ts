export { trashText } from "../../../core/i18n/compiled/trash.ts";
