export { shareText } from "../../../core/i18n/compiled/share.ts";
