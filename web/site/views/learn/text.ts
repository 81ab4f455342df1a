import { courseText } from "../../../core/i18n/compiled/course.ts";
import { courseTitlesText } from "../../../core/i18n/compiled/course-titles.ts";
import { learnChaptersText } from "../../../core/i18n/compiled/learn-chapters.ts";
import { joined } from "../../../core/i18n/text.ts";

export { learnText } from "../../../core/i18n/compiled/learn.ts";
export { learnTutorialText as tutorialText } from "../../../core/i18n/compiled/learn-tutorial.ts";

export const chapterText = joined(learnChaptersText, joined(courseTitlesText, courseText));
