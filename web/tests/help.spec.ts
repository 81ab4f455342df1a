import { storedGames, storeGame } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";

const KEY = "hive.progress.mistake.m";
const expansions = { mosquito: false, ladybug: false, pillbug: false };
const MISTAKE = {
  version: 1,
  time: 1,
  rules: { expansions, opening: "free", repetition: "agreement" },
  position: "wQ@0,0 bQ@1,0",
  played: { piece: "wA1", to: { q: -1, r: 0 } },
  answer: { piece: "wG1", to: { q: -1, r: 0 } },
  streak: 2,
  due: 1,
};

test("Study on a mistake counts as help, and a mistake can be dismissed", async ({
  hive,
  page,
  site,
}) => {
  const streak = () => page.evaluate((key) => JSON.parse(localStorage[key]).streak, KEY);
  const open = async () => {
    await page.evaluate((entry) => localStorage.setItem(...entry), [KEY, JSON.stringify(MISTAKE)]);
    await page.goto(`${site.url}#/puzzles/mistakes`);
  };
  await open();
  await hive.button("Analyse").click();
  await expect(page).toHaveURL(/#\/review/);
  expect(await streak()).toBe(0);

  await open();
  await hive.button("Dismiss").click();
  await expect(page.locator(".standby h2")).toHaveText(/due/);
  await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
  expect(await streak()).toBe(2);
});

test("a Play on is left out of the score against its level", async ({ hive, page, site }) => {
  await hive.type(["wQ", "bQ wQ-"]);
  await hive.button("Open in Review").click();
  await hive.button("Play on").click();
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await hive.button("Resign").click();
  await page.locator(".prompt").getByRole("button", { name: "Resign" }).press("Enter");
  await page.goto(`${site.url}#/games`);
  await expect(page.locator(".game-card")).toHaveCount(2);
  await expect(page.locator(".scores")).toHaveCount(0);
});

test.describe("a rated game, one move before the win", () => {
  const moves = BLACK_WINS.slice(0, -1).map((move, at) => `${at + 1}. ${move}`);
  const pgn = `[GameType "Base"]\n[Result "InProgress"]\n\n${moves.join("\n")}\n`;
  const computer = { color: "white", level: 1 };

  test.beforeEach(async ({ hive, page, site }) => {
    await expect(hive.canvas).toBeVisible();
    await storeGame(page, {
      id: "g",
      created: 1,
      updated: 1,
      pgn,
      undone: [],
      computer,
      rated: true,
    });
    await page.goto(`${site.url}#/games`);
  });

  test("is unrated by Review in My games", async ({ hive, page }) => {
    await hive.button("Review").click();
    await expect.poll(async () => (await storedGames(page))[0].rated).toBe(false);
    await expect(page.locator(".toast")).toContainText("no longer rated");
  });

  test("does not show the win's points for a resignation after an undo", async ({ hive, page }) => {
    await hive.button("Resume").click();
    await hive.type(BLACK_WINS.slice(-1));
    await expect(page.locator(".ending")).toContainText("(+");
    await hive.button("Undo").click();
    await hive.button("Resign").click();
    await page.locator(".prompt").getByRole("button", { name: "Resign" }).press("Enter");
    await expect(page.locator(".ending")).toHaveText(
      /wins.*Your win before the undo still counts/s,
    );
  });
});
