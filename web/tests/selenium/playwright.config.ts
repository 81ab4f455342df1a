import { defineConfig } from "@playwright/test";

/** Playwright only runs these tests. Selenium drives the browsers, as the system has them. */
export default defineConfig({
  testMatch: "tour.ts",
  outputDir: "../../../test-results/selenium",
  projects: [{ name: "firefox" }, { name: "webkit" }],
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 40_000 },
  reporter: "list",
});
