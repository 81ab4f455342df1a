/** An open page without a service worker, whose downloads fail. */
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";

test("after a deploy the page offers a reload, and the game goes on", async ({
  hive,
  page,
  site,
  faults,
}) => {
  await hive.type(["wS1"]);
  const index = new URL(site.url).pathname;
  site.pages[index] = readFileSync("dist/index.html", "utf8").replace(/index-[\w-]+\.js/, "new.js");
  site.root = "nowhere";
  await hive.button("Settings").click();
  await expect(page.locator(".toast")).toHaveText(/^The site has a new version/);

  site.root = "dist";
  delete site.pages[index];
  await Promise.all([page.waitForEvent("load"), hive.button("Reload").click()]);
  await expect.poll(() => hive.tiles()).toHaveLength(1);
  await hive.button("Settings").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  faults.length = 0;
});

test("Try again keeps the page while there is no connection", async ({
  hive,
  page,
  context,
  faults,
}) => {
  await hive.type(["wS1"]);
  await context.setOffline(true);
  await hive.button("Settings").click();
  await Promise.all([page.waitForEvent("requestfailed"), hive.button("Try again").click()]);
  await expect(page.locator(".toast")).toContainText("Check your connection");
  await hive.type(["bS1 wS1-"]);

  await context.setOffline(false);
  await Promise.all([page.waitForEvent("load"), hive.button("Try again").click()]);
  await expect.poll(() => hive.tiles()).toHaveLength(2);
  faults.length = 0;
});
