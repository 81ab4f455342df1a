// Makes sure that the browser tests have a Chromium.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "./chromium.ts";
import { run } from "./run.ts";

if (!findChromium() && !existsSync(chromium.executablePath())) {
  console.log("The browser tests need Chromium. CHROME_BIN and PATH have none, so installing one.");
  if (process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  } else {
    run(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
  }
}
