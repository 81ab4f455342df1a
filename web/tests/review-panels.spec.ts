/** Where Review's tools are, and which of its panels draws on the board. */
import { expect, PHONE, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";
import { download, drop, pgn, record, review } from "./reviewing.ts";

const MISSED_WIN = [...BLACK_WINS.slice(0, -1), "bG1 bQ/"];
const tab = (page, name) => page.getByRole("tab", { name });
const moments = (page) => page.getByRole("group", { name: "Key moments" }).getByRole("button");

test("only the panel in use draws, and the board says whose moves those are", async ({
  hive,
  page,
}) => {
  const legend = page.locator(".board-legend");
  const sides = async () => {
    const { arrows = [], suggestions = [] } = await hive.scene();
    return [...arrows.map(({ side }) => side), ...suggestions.map(({ tile }) => tile.color)];
  };
  await review(page, pgn(MISSED_WIN));
  await hive.button("Review my game").click();
  await expect(hive.button("Next: a puzzle")).toBeVisible({ timeout: 60_000 });
  await page.getByLabel("Analysis", { exact: true }).check();
  await expect(legend).toHaveText("Best for White");
  await expect.poll(async () => new Set(await sides())).toEqual(new Set(["white"]));

  await hive.button("Step back").click();
  await hive.button("Step forward").click();
  await tab(page, "Coach").click();
  await expect(legend).toHaveText("Better for Black");
  await expect.poll(sides).toEqual(["black"]);
  await expect(page.getByRole("button", { name: /^Better: move the Ant bA2 / })).toBeVisible();

  await tab(page, "Explore").click();
  await expect.poll(sides).toEqual([]);
  await expect(legend).toHaveCount(0);
});

test("the move has its tools, and the game has its ways out", async ({ hive, page }) => {
  await review(page, "1. wS1 2. bG1 wS1- (2. bA1 wS1-) 3. wQ -wS1");
  await expect(page.locator(".move-number")).toHaveText(["1", "2", "3"]);
  const tools = (name) => page.getByRole("group", { name }).getByRole("button");
  await expect(tools("Move 3 wQ -wS1")).toHaveText(["Arrows", "Comment", "Delete"]);
  await record(page).getByRole("button", { name: "2. bA1" }).click();
  await expect(tools("Move 2 bA1 wS1-").first()).toHaveText("Promote");

  await hive.button("Picture").click();
  expect(String(await download(page, hive.button("SVG picture")))).toContain("<svg");
  await page.keyboard.press("Escape");
  await hive.button("Publish").click();
  await expect(page.getByRole("dialog", { name: /^Publish/ })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  });
  await hive.button("Print").click();
  await expect(page.locator(".printout")).toContainText("3. wQ -wS1");
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await hive.button("Study").click();
  await hive.button("Drill").click();
  await expect(page.getByText("Lines done: 0 of").first()).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("what a tap opens is in sight, and a long comment starts at its top", async ({
    hive,
    page,
  }) => {
    const long = ` {${"A comment of several lines. ".repeat(20)}}`;
    await drop(page, "game.pgn", pgn(MISSED_WIN.map((move) => move + long)));
    const caption = page.locator(".notice.caption");
    await caption.evaluate((box) => box.scrollTo(0, 60));
    expect(await caption.evaluate((box) => box.scrollTop)).toBe(60);
    await hive.button("Step back").tap();
    await expect.poll(() => caption.evaluate((box) => box.scrollTop)).toBe(0);

    await tab(page, "Coach").tap();
    await hive.button("Review my game").tap();
    await expect(moments(page).first()).toBeVisible({ timeout: 60_000 });
    await page.locator(".evaluation-chart").scrollIntoViewIfNeeded();
    await page.getByRole("button", { name: /^Black.*accurate/ }).tap();
    await expect(page.locator(".coach-card")).toBeInViewport({ ratio: 0.95 });

    await tab(page, "Engine").tap();
    await page.getByLabel("Analysis", { exact: true }).tap();
    await page.getByText("Lines and time").tap();
    await expect(page.getByLabel("No time limit")).toBeInViewport({ ratio: 0.95 });
  });
});
