import { findProgram } from "./tools.ts";

/** The headless shell opens no browser window for each test, which halves their time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** The browser that tests drive: `CHROME_BIN`, or a Chromium or Chrome on the path. */
export function findChromium(): string | undefined {
  return process.env.CHROME_BIN || findProgram(...NAMES);
}
