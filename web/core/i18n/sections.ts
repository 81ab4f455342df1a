/** The sections that the page needs before the first move. */
export { appText } from "./compiled/app.ts";
export { computerEntryText as entryText } from "./compiled/computer-entry.ts";
export { playText } from "./compiled/play.ts";
