export { coachText } from "../../core/i18n/compiled/coach.ts";
