export { onlineText } from "../../../../core/i18n/compiled/online.ts";
