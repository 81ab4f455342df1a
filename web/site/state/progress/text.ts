export { courseTitlesText as courseTitles } from "../../../core/i18n/compiled/course-titles.ts";
export { progressText } from "../../../core/i18n/compiled/progress.ts";
