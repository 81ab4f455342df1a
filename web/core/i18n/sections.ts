/** The parts of the message table that the page needs before the first move. */

import appEn from "./en/app.ts";
import entryEn from "./en/computer-entry.ts";
import playEn from "./en/play.ts";
import appKo from "./ko/app.ts";
import entryKo from "./ko/computer-entry.ts";
import playKo from "./ko/play.ts";
import { section } from "./text.ts";

export const appText = section(appEn, appKo);
export const playText = section(playEn, playKo);
export const entryText = section(entryEn, entryKo);
