export { guideText } from "../../core/i18n/compiled/guide.ts";
