import en from "../../core/i18n/en/guide.ts";
import { firstSection } from "../../core/i18n/text.ts";

export const guideText = firstSection(en);
