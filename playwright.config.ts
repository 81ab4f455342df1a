import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.ts";

export default defineConfig({
  testDir: "web/tests",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // A test spends half of its time waiting, so it takes this many to keep two cores busy.
  workers: 5,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findChromium(),
      // Every other host is refused, for sockets too, and in every profile that a test opens.
      args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
});
