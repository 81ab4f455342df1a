/** `released/0.1` holds what commit 31dcc0a stored and exported. Those files never change. */
import { readFileSync } from "node:fs";
import { storedLines, storedReviews, storeGame } from "./database.ts";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";

const STORAGE = JSON.parse(readFileSync("web/tests/released/0.1/storage.json", "utf8"));
const REVIEW_KEY = Object.keys(STORAGE.local).find((key) => key.startsWith("hive.review."));

/** A page of the site's origin that runs none of its code, with the release's storage. */
async function seed(page, site) {
  site.pages["/blank.html"] = "<!doctype html><link rel=icon href=data:,>";
  await page.goto(`${site.origin}/blank.html`);
  for (const game of STORAGE.games) await storeGame(page, game);
  await page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, STORAGE);
}

async function expectWhatABackupHolds(page, site) {
  const hive = new Driver(page);
  await page.goto(`${site.url}#/games`);
  await expect(page.locator(".game-card")).toHaveCount(3);
  await expect(page.locator(".game-card", { hasText: /Computer.*3/ })).toContainText("2 moves");
  await expect(page.locator(".scores li")).toHaveText("Left 0 – 1 오른쪽");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await hive.button("Settings").click();
  await expect(page.getByLabel("Sound")).not.toBeChecked();
  await page.keyboard.press("Escape");

  await page.goto(`${site.url}#/puzzles`);
  await expect(page.getByLabel("Expansions")).toHaveValue("without");
  await page.getByRole("button", { name: /of \d+ solved/ }).click();
  await expect(page.getByRole("link", { name: /Solution seen/ })).toHaveAttribute(
    "href",
    /2c68415c/,
  );
  await page.keyboard.press("Escape");

  await page.goto(`${site.url}#/review`);
  await page.getByRole("button", { name: /^Open/ }).first().click();
  await page.locator(".kept").click();
  await expect(page.getByRole("region", { name: "Game record" })).toContainText(
    "Copies {the} Pillbug",
  );
}

test("every kind of record that the first release stored opens", async ({ page, site }) => {
  await seed(page, site);
  await page.goto(site.url);
  const hive = new Driver(page);
  // The third move is only in the journal.
  await expect.poll(() => hive.tiles()).toEqual(["bL@1,0,0", "wP@0,0,0", "wQ@-1,0,0"]);
  await expect(page.locator(".clock")).toHaveText([/10:05/, /10:10/]);

  await page.goto(`${site.url}#/review`);
  await expect(page.getByRole("region", { name: "Game record" })).toContainText(
    "Copies {the} Pillbug",
  );
  await page.goto(`${site.url}#/notations`);
  await expect(page.getByRole("textbox").first()).toHaveValue("wS1;bG1 wS1-");
  await page.goto(`${site.url}#/editor`);
  const position = page.getByRole("textbox", { name: "Position" });
  await expect(position).toHaveValue("v1;wQ@0,0;wA1@-1,0;bQ@1,0;turn:b");
  await page.keyboard.press("Control+z");
  await expect(position).toHaveValue("v1;turn:w");

  await expectWhatABackupHolds(page, site);
  expect(await storedReviews(page)).toHaveLength(1);
});

test("a backup from the first release restores all that it holds", async ({ page, site }) => {
  await page.goto(`${site.url}#/games`);
  await page.locator("input[type=file]").setInputFiles("web/tests/released/0.1/backup.json");
  await expect(page.getByText(/Added 3 games.*Added 1 review/)).toBeVisible();
  await expectWhatABackupHolds(page, site);
});

test("upgrading the database under an open tab of the first release loses nothing", async ({
  page: old,
  context,
  site,
}) => {
  await seed(old, site);
  // How that release connects: at any version, letting go when asked and opening again later.
  const version = () =>
    old.evaluate(async () => {
      window.db ??= await new Promise((resolve) => {
        indexedDB.open("hive").onsuccess = ({ target }) => resolve(target.result);
      });
      db.onversionchange = () => {
        db.close();
        window.db = undefined;
      };
      return db.version;
    });
  expect(await version()).toBe(1);

  const page = await context.newPage();
  const hive = new Driver(page);
  await page.goto(`${site.url}#/review`);
  const links = async () => (await storedReviews(page)).map((review) => review.link).sort();
  const original = JSON.parse(STORAGE.local[REVIEW_KEY]).link;
  await expect(hive.canvas).toBeVisible();
  await expect.poll(links).toEqual([original]);
  expect(await version()).toBeGreaterThan(1);

  const [game] = STORAGE.games.filter((each) => each.computer);
  await storeGame(old, { ...game, pgn: `${game.pgn}3. wQ -wG1\n` });
  await page.reload();
  await expect(hive.canvas).toBeVisible();
  expect(await links()).toEqual([original]);
  expect(await page.evaluate((key) => localStorage[key], REVIEW_KEY)).toBeUndefined();
  expect(await storedLines(page)).toContain("wG1;bA1 wG1-;wQ -wG1");
});
