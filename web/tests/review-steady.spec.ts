/** What the user is looking at or typing into stays where it is. */
import { expect, PHONE, test } from "./fixtures.ts";
import { CROWDED, GATE } from "./games.ts";
import { comment, drop, pgn, record, review } from "./reviewing.ts";

const ORIGIN = { q: 0, r: 0 };

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("no comment or fork moves the table", async ({ hive, page }) => {
    const moves = CROWDED.slice();
    moves[37] += ` {${"A comment of several lines. ".repeat(8)}}`;
    moves[39] += " (40. bB1 bS2)";
    await drop(page, "game.pgn", pgn(moves));
    await expect.poll(() => hive.tiles()).toHaveLength(28);
    const places = new Set();
    for (let step = 0; step < 4; step++) {
      places.add(JSON.stringify(await hive.pointOf(ORIGIN)));
      await page.keyboard.press("ArrowLeft");
      if (step === 1) await expect(page.locator(".notice.caption")).toBeVisible();
    }
    expect(places.size).toBe(1);
  });
});

test("undo keeps the pan and the zoom, also after a pen was chosen", async ({ hive, page }) => {
  await review(page, pgn(GATE));
  await comment(page, "Soon undone");
  const fitted = await hive.pointOf(ORIGIN);
  await page.mouse.move(fitted.x + 150, fitted.y + 100);
  await page.mouse.wheel(0, -300);
  await expect(page.locator(".fit")).toBeVisible();
  await page.keyboard.press("d");
  await page.locator(".palette label").nth(1).click();
  const zoomed = await hive.pointOf(ORIGIN);
  await page.keyboard.press("Control+z");
  await expect(record(page)).not.toContainText("Soon undone");
  expect(await hive.pointOf(ORIGIN)).toEqual(zoomed);
});

test("a comment stops the playing through, and Esc closes it from a sign", async ({
  hive,
  page,
}) => {
  await review(page, pgn(GATE));
  await page.keyboard.press("Home");
  await hive.button("Play through the game").click();
  await hive.button("Comment").click();
  expect(await hive.button("Play through the game").count()).toBe(1);
  await page.getByRole("button", { name: /^!! / }).click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("textbox", { name: /^Comment on/ })).toBeHidden();
});

test("times, ratings and a record that stops early are shown", async ({ hive, page }) => {
  const moves = ["wS1 {[%emt 0:00:02.5]}", "bS1 wS1- {[%emt 0:01:05]}", "wQ wA3-"];
  await review(page, pgn(moves, { White: "Ada", WhiteElo: "1612" }));
  await hive.type(["wQ -wS1"]);
  await page.reload();
  await expect(record(page).getByRole("button")).toHaveText(["wS1 2.5s", "bS1 wS1- 1:05", /wQ/]);
  await expect(page.locator(".game-heading")).toContainText(/Ada 1612.*move 3. The record is cut/);
});
