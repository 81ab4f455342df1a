export { byLinkText as linkText } from "../../../core/i18n/compiled/by-link.ts";
