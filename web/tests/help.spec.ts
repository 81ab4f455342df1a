import { expect, test } from "./fixtures.ts";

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
  await hive.button("Study").click();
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
  await hive.button("Study on the review board").click();
  await hive.button("Play on").click();
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await hive.button("Resign").click();
  await page.locator(".prompt").getByRole("button", { name: "Resign" }).press("Enter");
  await page.goto(`${site.url}#/games`);
  await expect(page.locator(".game-card")).toHaveCount(2);
  await expect(page.locator(".scores")).toHaveCount(0);
});
