export { todayText } from "../../../../core/i18n/compiled/today.ts";
