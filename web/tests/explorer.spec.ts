import { gzipSync, strToU8, unzipSync, zipSync } from "fflate";
import { storedReviews } from "./database.ts";
import { Driver } from "./driver.ts";
import { cached, expect, PHONE, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";
import { download, drop, pgn, review } from "./reviewing.ts";

const game = (White, Black, Result, moves) =>
  pgn(moves, { GameType: "Base+MLP", White, Black, Result, Date: "2024.04.01" });

/** The first two are one opening, turned and mirrored. */
const CLUB = [
  game("Ann", "Ben", "WhiteWins", ["wL", "bP wL-", "wQ \\wL", "bQ bP/"]),
  game("Cy", "Ann", "Draw", ["wL", "bP -wL", "wQ wL\\"]),
  game("Ben", "Ann", "BlackWins", ["wL", "bG1 wL-"]),
  game("Bot", "Ben", "BlackWins", ["wP", "bG1 wP-"]),
];

const many = (count) =>
  Array.from({ length: count }, (_, n) => game(`P${n}`, "Q", "Draw", ["wL", "bP wL-"])).join("\n");

function importFile(page, name, content) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

const rows = (page) => page.locator(".game-table tbody tr");
const report = (page) => page.getByRole("region", { name: "Import" });

async function club(page, site) {
  await page.goto(`${site.url}#/games`);
  await importFile(page, "club.pgn", CLUB.join("\n"));
  await expect(rows(page)).toHaveCount(4);
}

test("a collection is imported once, outlasts a reload, and is sorted, filtered and restored", async ({
  page,
  site,
}) => {
  const hive = new Driver(page);
  await club(page, site);
  const files = {
    "a.pgn": strToU8(CLUB[0]),
    "b.pgn": strToU8("1. wL 2. bP wQ-"),
    "c.txt": strToU8("Hi"),
  };
  await importFile(page, "again.zip", zipSync(files));
  await expect(report(page)).toContainText("Added 0 games. 1 was here already.");
  await expect(report(page)).toContainText("1 record could not be read in full");
  await page.locator(".back-link").click();
  await page.getByRole("link", { name: "club" }).click();

  await page.reload();
  await page.getByRole("columnheader", { name: "White" }).getByRole("button").click();
  await expect(rows(page)).toHaveText([/^Ann/, /^Ben/, /^Bot/, /^Cy/]);
  await hive.button("Filters").click();
  await page.getByLabel("Leave out").fill("bot, cy");
  await expect(rows(page)).toHaveCount(2);
  await page.reload();
  await expect(hive.button("Leave out these players: bot, cy")).toBeVisible();
  await expect(rows(page)).toHaveText([/^Ann/, /^Ben/]);
  await hive.button("Clear filters").click();

  await page.getByLabel("Name of the collection").fill("Spring");
  await page.keyboard.press("Enter");
  await page.locator(".back-link").click();
  await page.getByRole("link", { name: "Spring" }).click();
  const exported = String(await download(page, hive.button("Export")));
  expect(exported.match(/\[White /g)).toHaveLength(4);
  const backup = await download(page, hive.button("Export all"));
  expect(unzipSync(backup)["hive-backup/games.pgn"]).toHaveLength(0);
  await hive.button("Delete the collection").click();
  await hive.button("Undo").click();
  await expect(rows(page)).toHaveCount(4);
  await hive.button("Delete the collection").click();
  await importFile(page, "all.zip", backup);
  await page.locator(".back-link").click();
  await page.getByRole("link", { name: "Spring" }).click();

  await hive.button("Ann").click();
  await page.getByRole("link", { name: "Player’s page" }).click();
  await expect(page.locator(".player-page section > p")).toHaveText([
    "Won 1, drew 0 and lost 0, for a score of 100%.",
    "Won 1, drew 1 and lost 0, for a score of 75%.",
  ]);
  await page.getByRole("button", { name: /^Pillbug, ended before/ }).click();
  await expect(rows(page)).toHaveText([/^Cy/]);
});

test("a full disk keeps whole blocks, says so, and the same file brings the rest", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/games`);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      const isFull = this.name === "links" && record.id[1] > 0;
      if (isFull) throw new DOMException("Full", "QuotaExceededError");
      return put.call(this, record);
    };
  });
  const file = gzipSync(strToU8(many(3000)));
  await importFile(page, "big.pgn.gz", file);
  await expect(report(page)).toContainText("storage is blocked or full");
  const [, added] = /Added ([\d,]+)/.exec(await report(page).textContent());
  await expect(page).toHaveURL(/#\/games\/\w+/);
  await page.reload();
  await expect(page.getByText("This import has not finished")).toBeVisible();
  await expect(page.getByText(`${added} games`, { exact: true })).toBeVisible();
  await importFile(page, "big.pgn.gz", file);
  await expect(report(page)).toContainText(`${added} were here already.`);
  await expect(page.getByText("3,000 games", { exact: true })).toBeVisible();
  await expect(page.getByText("This import has not finished")).toBeHidden();
});

async function stalledImport(page, site) {
  await page.goto(`${site.url}#/games`);
  // Once a block is stored, the one worker is asked for no more.
  await page.evaluate(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!/[1-9][\d,]* games so far/.test(document.body.textContent))
        postMessage.call(this, message);
    };
  });
  await importFile(page, "big.pgn", many(5000));
  await expect(report(page)).toContainText(/[1-9][\d,]* games so far/);
}

test("a tab closed during an import leaves what had come in", async ({ page, site, context }) => {
  await stalledImport(page, site);
  await page.close();
  const again = await context.newPage();
  await again.goto(`${site.url}#/games`);
  await again.getByRole("link", { name: /^big/ }).click();
  await expect(again.getByText("This import has not finished")).toBeVisible();
  await expect(again.getByText(/^([1-3],)?[05]00 games$/)).toBeVisible();
});

test("Stop keeps what has come in, and says how much", async ({ page, site }) => {
  await stalledImport(page, site);
  await report(page).getByRole("button", { name: "Stop" }).click();
  await expect(report(page)).toContainText("Stopped before the end");
  const [, added] = /Added ([\d,]+)/.exec(await report(page).textContent());
  await expect(page.getByText(`${added} games`, { exact: true })).toBeVisible();
});

test("a player's games are reviewed together, and a second tab counts them", async ({
  page,
  site,
  context,
}) => {
  await club(page, site);
  const second = await context.newPage();
  for (const tab of [second, page]) {
    await tab.goto(`${site.url}#/games/player?name=Ann`);
    await expect(tab.getByText("0 of 3 games reviewed")).toBeVisible();
  }
  await page.getByRole("button", { name: "Review all games" }).click();
  await expect(page.locator(".mistakes")).toContainText("in 3 games", { timeout: 30_000 });
  await expect(page.locator(".review-all")).toHaveCount(0);
  await expect(second.locator(".mistakes")).toContainText(/in [1-3] game/);
});

test.describe("with the server stopped", () => {
  test.use({ serviceWorkers: "allow" });

  test("games are imported and reviewed together", async ({ page, site }) => {
    await page.goto(site.url);
    await cached(page);
    await site.stop();
    await page.reload();
    await club(page, site);
    await page.goto(`${site.url}#/games/player?name=Ann`);
    await page.getByRole("button", { name: "Review all games" }).click();
    await expect(page.locator(".mistakes")).toContainText("in 3 games", { timeout: 30_000 });
  });
});

test("a player's page gathers the mistakes that the coach found", async ({ hive, page, site }) => {
  await review(page, pgn(BLACK_WINS, { White: "Ann", Black: "Ben" }));
  await page.getByRole("button", { name: "Review my game" }).click();
  await expect(page.getByRole("slider", { name: /^Evaluation/ })).toBeVisible();
  await expect(page.getByText("Reviewing move")).toHaveCount(0, { timeout: 60_000 });
  await page.goto(`${site.url}#/games/player?name=ann`);
  await expect(page.locator(".mistakes")).toContainText(/Up to move 12, [1-6] of 6 moves/);
  const first = page.getByRole("button", { name: /^Ann – Ben, move/ }).first();
  await expect(first).toHaveText(/move \d*[13579]$/);
  await first.click();
  await expect(hive.status.first()).toContainText("Black");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the explorer joins mirrored moves, spells them for this board, and opens games", async ({
    page,
    site,
  }) => {
    const hive = new Driver(page);
    await club(page, site);
    await hive.button("Explore").click();
    const moves = page.getByRole("list", { name: "Moves played" }).getByRole("listitem");
    await expect(moves).toHaveText([/^wL3/, /^wP1/]);
    await expect(page.getByRole("list", { name: "The engine’s book" })).toContainText("%");
    await hive.button("Ann").click();
    await hive.button("As Black").click();
    await expect(moves).toHaveText([/^wL2/]);
    await hive.button("Ann").click();

    await drop(page, "game.pgn", pgn(["wL", "bP wL/"], { GameType: "Base+MLP" }));
    await expect(moves).toHaveText([/^wQ (-wL|wL\\)2/]);
    await expect(moves.getByRole("img")).toHaveAccessibleName("White won 1, 1 drawn, Black won 0");
    await moves.getByRole("button").first().click();
    await expect(moves).toHaveText([/^bQ/]);
    await page.getByRole("button", { name: /^Ann – Ben/ }).click();
    await expect.poll(() => hive.tiles()).toEqual(["bP@1,0,0", "wL@0,0,0", "wQ@0,-1,0"]);

    await page.goBack();
    await expect.poll(() => hive.tiles()).toContain("bP@1,-1,0");
    await expect(moves).toHaveText([/^bQ/]);
    expect(await storedReviews(page)).toEqual([]);
  });
});
