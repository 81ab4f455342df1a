import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { BEFORE_A_THROW, BLACK_WINS, GATE } from "./games.ts";
import { download, drop, pgn, record, review, sharedLink } from "./reviewing.ts";

test("a dropped file opens for review, and the game in progress is kept", async ({
  hive,
  page,
}) => {
  await hive.type(GATE);
  const live = await hive.tiles();
  await review(page, pgn(BLACK_WINS, { White: "Ada", Black: "지수" }));
  await expect(page.getByRole("heading", { name: "Ada – 지수" })).toBeVisible();
  await expect(hive.status).toHaveText(/^Black wins/);

  await page.keyboard.press("Home");
  await expect.poll(() => hive.tiles()).toEqual([]);
  await page.keyboard.press("ArrowRight");
  await hive.button("Step forward").click();
  await expect.poll(() => hive.tiles()).toEqual(["bS1@1,0,0", "wQ@0,0,0"]);
  await hive.button("Play through the game").click();
  await expect.poll(async () => (await hive.tiles()).length).toBeGreaterThan(3);

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect.poll(() => hive.tiles()).toEqual(live);
});

test("a damaged record opens as far as it goes, and says why it stops", async ({ hive, page }) => {
  await review(page, pgn([...GATE, "bQ wA2-"]));
  await expect(page.getByText("Only part of this record could be read.")).toBeVisible();
  await expect(page.locator(".trouble")).toContainText(/8.*bQ wA2-/);
  expect(await hive.tiles()).toHaveLength(GATE.length);
});

test("an archive lists its games, filters them and reports a bad one", async ({ hive, page }) => {
  const files = { "bad.sgf": strToU8("(;GM[27]VV[1]SU[Hive-Ultimate]\n; P0[0 Start P0])") };
  for (let number = 0; number < 60; number++) {
    const moves = number % 3 === 0 ? BLACK_WINS : BEFORE_A_THROW;
    files[`games/${number}.pgn`] = strToU8(pgn(moves, { White: `Player ${number}`, Black: "Bo" }));
  }
  await drop(page, "games.zip", zipSync(files));
  await expect(hive.status).toHaveText("60 games");
  await page.getByText("1 record could not be read in full").click();
  await expect(page.locator(".import-report")).toContainText(/bad\.sgf.*Ultimate/);

  await hive.button("Filters").click();
  await page.getByRole("combobox", { name: "Bug set" }).selectOption("Base+P");
  await expect(hive.status).toHaveText("40 of 60 games");
  await page.getByRole("combobox", { name: "Bug set" }).selectOption("Any");
  await page.getByRole("combobox", { name: "Result" }).selectOption("Black wins");
  await expect(hive.status).toHaveText("20 of 60 games");
  await page.getByRole("searchbox", { name: "Find a player" }).fill("player 57");
  await page.reload();
  await expect(hive.status).toHaveText("1 of 60 games");
  await page.getByRole("button", { name: /^Open Player 57/ }).click();
  await expect(hive.status).toHaveText(/^Black wins/);
});

test("a variation is played, commented, drawn on, promoted and deleted", async ({ hive, page }) => {
  await review(page, pgn(GATE));
  await hive.button("Step back").click();
  await hive.tapMove("wG1 -wS1");
  await expect(hive.status).toHaveText("Variation: Black to move");
  await hive.button("Comment").click();
  await page.getByRole("textbox", { name: "Comment on this move" }).fill("Saves {an} Ant");
  await hive.button("Arrows").click();
  await hive.tap(await hive.pointOfPiece("bQ"));
  await hive.button("Stop drawing").click();
  await hive.button("Promote").click();
  await expect(hive.status).toHaveText("Black to move");

  await page.reload();
  await expect(record(page)).toContainText("Saves {an} Ant");
  expect((await hive.scene()).marks).toEqual([{ kind: "green", cell: { q: 2, r: -1 } }]);
  await hive.button("Share").click();
  const saved = String(await download(page, hive.button("Download")));
  expect(saved).toMatch(/7\. wG1 .*Saves.*\(\s*7\. wA2/s);
  await page.keyboard.press("Escape");

  await hive.button("Delete").click();
  await expect(record(page)).not.toContainText("wG1");
  await hive.button("Undo").click();
  await expect(record(page)).toContainText("wG1");
});

test("the export of everything holds a review that was changed", async ({ hive, page }) => {
  await hive.type(["wS1"]);
  await review(page, pgn(GATE));
  await hive.type(["bG1 bQ-"]);
  await page.getByRole("link", { name: "My games" }).click();
  const files = unzipSync(await download(page, hive.button("Export all")));
  expect(strFromU8(files["hive-backup/reviews.pgn"])).toContain("8. bG1");
});

test("a link carries the variation, the move and the rules", async ({ hive, page, browser }) => {
  await review(page, pgn(BEFORE_A_THROW, { GameType: "Base+MLP" }));
  await hive.button("Step back").click();
  await hive.type(["bM bS1-"]);
  const link = await sharedLink(page);

  const friend = new Driver(await browser.newPage());
  await friend.page.goto(link);
  await expect(friend.status).toHaveText("Variation: White to move");
  expect(await friend.tiles()).toEqual(await hive.tiles());
  await expect(friend.button("White Ladybug, 1 in hand")).toBeVisible();

  await friend.page.goto(link.slice(0, -6));
  await expect(friend.page.locator(".trouble")).toContainText(/cut off/);
  await friend.page.close();
});

test("a player's name stays text in the page and in its pictures", async ({ hive, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await review(page, pgn([...GATE.slice(0, -1), `${GATE.at(-1)} {${name}}`], { White: name }));
  await expect(page.getByRole("heading", { name: `${name} – Black` })).toBeVisible();
  await expect(record(page)).toContainText(name);
  await expect(page.locator("img")).toHaveCount(0);

  await hive.button("Share").click();
  const svg = String(await download(page, hive.button("SVG picture")));
  expect(svg).toMatch(/^<svg/);
  expect(svg).not.toContain("<img");
  const png = await download(page, hive.button("PNG picture"));
  expect(String(png.subarray(1, 4))).toBe("PNG");
});

test("a hivegame.com link opens by its address", async ({ hive, page, site }) => {
  const game = `Base;InProgress;Black[4];${GATE.join(";")}`;
  await page.goto(`${site.url}?uhp=${encodeURIComponent(game)}`);
  await expect(page).toHaveTitle(/^Review/);
  await expect.poll(() => hive.tiles()).toHaveLength(GATE.length);
});
