/** `released/0.2` holds what commit 64aa625 stored and exported. Those files never change. */
import { readFileSync } from "node:fs";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { drop, record } from "./reviewing.ts";

const FOLDER = "web/tests/released/0.2";
const STORAGE = readFileSync(`${FOLDER}/storage.json`, "utf8");
const LINKS = JSON.parse(readFileSync(`${FOLDER}/links.json`, "utf8"));

/** A page of the site's origin that runs none of its code, with the release's storage. */
async function seed(page, site) {
  site.pages["/blank.html"] = "<!doctype html><link rel=icon href=data:,>";
  await page.goto(`${site.origin}/blank.html`);
  await page.evaluate(async (json) => {
    const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const { databases, local, session } = JSON.parse(json, (_, value) =>
      value?.typed ? new window[value.typed](bytesOf(value.base64).buffer) : value,
    );
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    for (const [name, { version, stores }] of Object.entries(databases)) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [store, rows] of Object.entries(stores)) {
          const created = opening.result.createObjectStore(store, { keyPath: "id" });
          for (const row of rows) created.put(row);
        }
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    }
  }, STORAGE);
}

async function expectWhatABackupHolds(page, site) {
  const hive = new Driver(page);
  const main = page.locator("main");
  await page.goto(`${site.url}#/games`);
  await expect(page.locator(".game-card", { hasText: /Computer.*1/ })).toContainText("4 moves");
  await expect(page.locator(".game-card", { hasText: "Cy" }).first()).toBeVisible();
  await page.getByRole("link", { name: "club" }).click();
  await expect(page.locator(".game-table tbody tr")).toHaveCount(3);
  await page.locator(".back-link").click();
  await page.getByRole("link", { name: "Spiders" }).click();
  await expect(page.getByLabel("Title of the chapter")).toHaveValue("Main ideas");

  // The friend's answer finds the game that was waiting for it.
  await page.goto(site.url + LINKS.reply);
  await expect(main).toContainText("Ben offers a draw");
  await expect(main).toContainText("Peace? 🐝");
  expect(await hive.tiles()).toHaveLength(2);

  await page.goto(`${site.url}#/puzzles`);
  await page.getByRole("button", { name: /of [\d,]+ solved/ }).click();
  await expect(page.locator("a[href*=abaf13b9][data-result=seen]")).toBeAttached();
  await page.keyboard.press("Escape");

  await page.goto(`${site.url}#/review`);
  await page.getByRole("button", { name: /^Open/ }).first().click();
  await page.locator(".kept", { hasText: "Gus" }).click();
  await expect(record(page)).toContainText("Too {late} now");
  await expect(page.getByRole("region", { name: "Game review" })).toContainText(/11%.*52%/);
}

test("every kind of record that release 0.2 stored opens", async ({ page, site }) => {
  await seed(page, site);
  await page.goto(site.url);
  await expect.poll(() => new Driver(page).tiles()).toHaveLength(3);
  await expect(page.locator("main")).toContainText("Game 2");
  await page.goto(`${site.url}#/companion`);
  await expect(page.getByRole("button", { name: /Black’s clock, (9:59|10:00)/ })).toBeVisible();
  await page.goto(`${site.url}#/editor`);
  await expect(page.getByRole("textbox", { name: "Position" })).toHaveValue(/wA1@-1,0;turn:b/);
  await expectWhatABackupHolds(page, site);
});

test("a backup from release 0.2 restores all that it holds", async ({ page, site }) => {
  await page.goto(`${site.url}#/games`);
  await page.locator("input[type=file]").setInputFiles(`${FOLDER}/backup.json`);
  await expect(page.getByText(/Added 4 games.*Added 1 review/)).toBeVisible();
  await expectWhatABackupHolds(page, site);
});

test("the links and files of release 0.2 open", async ({ page, site }) => {
  const hive = new Driver(page);
  await page.goto(site.url + LINKS.invitation);
  await expect(page.locator("main")).toContainText("Ann");
  await expect.poll(() => hive.tiles()).toEqual(["wQ@0,0,0"]);
  await page.goto(site.url + LINKS.editor);
  await expect.poll(() => hive.tiles()).toEqual(["bQ@1,0,0", "wA1@-1,0,0", "wQ@0,0,0"]);

  for (const open of [
    () => page.goto(site.url + LINKS.review),
    () => drop(page, "review.pgn", readFileSync(`${FOLDER}/review.pgn`)),
    () => drop(page, "review.sgf", readFileSync(`${FOLDER}/review.sgf`)),
  ]) {
    await page.goto(site.url);
    await expect(hive.canvas).toBeVisible();
    await open();
    await expect(record(page)).toContainText(/!\?.*Too \{late\} now/);
  }
});
