export { computerText } from "../../core/i18n/compiled/computer.ts";
