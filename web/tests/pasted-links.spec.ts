/** Links as mail and forums pass them on, and pastes that take the place of what was there. */
import { expect, test } from "./fixtures.ts";
import { GATE } from "./games.ts";
import { pgn, record, review, sharedLink } from "./reviewing.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

const FRIENDS_LINK = "#/play?g=1F01a5kRYo4ojt0RuySay43&e=1Nd1ibZ0t9GPM5ZPJyGU4za9qr0e2E3";

const safeLink = (link) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&reserved=0`;
const quoted = (text) => text.replace(/.{1,72}/g, "> $&\n");

test("a long link has separators, and opens on its variation however it is wrapped", async ({
  hive,
  page,
}) => {
  const [first, ...others] = GATE;
  await review(page, pgn([`${first} {${"Long. ".repeat(60)}} (1. wL)`, ...others]));
  await record(page).getByRole("button", { name: "wL" }).click();
  const link = await sharedLink(page);
  expect.soft(link).not.toMatch(/[^-]{251}/);
  for (const text of [`[url=${link}]our game[/url]`, quoted(safeLink(link))]) {
    await record(page).getByRole("button", { name: "bS1 wS1-" }).click();
    await paste(page, text);
    await expect.soft(record(page).locator("[aria-current]")).toContainText("wL");
  }
  expect(await hive.tiles()).toHaveLength(1);
});

test("a friend's link opens from the Move box, though mail has rewritten it", async ({
  hive,
  page,
  site,
}) => {
  await hive.moveBox.focus();
  await paste(page, quoted(safeLink(site.url + FRIENDS_LINK)));
  await expect(page.locator(".table")).toContainText("Ann");
});

test("a paste takes the place of the example, and of the editor's drawings", async ({
  hive,
  page,
  site,
}) => {
  await page.goto(`${site.url}#/notations`);
  const box = page.getByRole("textbox", { name: "Game record" });
  await box.press("ControlOrMeta+End");
  await paste(page, "wG1; bS1 wG1-");
  await expect.soft(box).toHaveValue("wG1; bS1 wG1-");

  await page.goto(`${site.url}#/editor?v=1&position=v1;wQ@0,0;bQ@1,0;turn:w`);
  await hive.button("Arrows").click();
  await hive.dragMove("wQ bQ-");
  expect((await hive.scene()).arrows).toHaveLength(1);
  await page.getByRole("textbox", { name: "Position" }).press("ControlOrMeta+A");
  await paste(page, "v1;wA1@0,0;turn:b");
  await expect.poll(() => hive.tiles()).toEqual(["wA1@0,0,0"]);
  expect((await hive.scene()).arrows ?? []).toEqual([]);
});
