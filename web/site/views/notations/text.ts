export { legendsText as legendText } from "../../../core/i18n/compiled/legends.ts";
export { notationsViewText as compareText } from "../../../core/i18n/compiled/notations-view.ts";
