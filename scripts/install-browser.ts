// Makes sure that the browser tests have a Chromium.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "./chromium.ts";
import { run } from "./run.ts";
import { canUseApt, installFromApt } from "./tools.ts";

if (!findChromium() && !existsSync(chromium.executablePath())) {
  console.log("The browser tests need Chromium. CHROME_BIN and PATH have none, so installing one.");
  if (canUseApt()) {
    installFromApt(["chromium-headless-shell"]);
  } else {
    run(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
  }
}
