/** The parts of the message table that the page needs before the first move. */

import appEn from "./en/app.ts";
import entryEn from "./en/computer-entry.ts";
import playEn from "./en/play.ts";
import { firstSection } from "./text.ts";

export const appText = firstSection(appEn);
export const playText = firstSection(playEn);
export const entryText = firstSection(entryEn);
