// One record with everything in it leaves by every way. Each holds all, or says what it cannot.
import { GifReader } from "omggif";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";
import { codeFor, downloadOf } from "./publishing.ts";
import { askCoach, exported, pgn, review } from "./reviewing.ts";

test.use({ serviceWorkers: "block", reducedMotion: "reduce" });

/** Black misses a win in one, and White resigns all the same. */
const MOVES = [...BLACK_WINS.slice(0, -1), "bG1 bQ/"];
const NOTED = "wS2 -wS1!? {A quiet move [%marks R0,0>1,0]} (11. wB1 -wS1 {Or this})";
const TAGS = { White: "Ada", Black: "Ben", Result: "BlackWins", Termination: "Resignation" };

const EVERYTHING = [
  '[White "Ada"]',
  '[Result "BlackWins"]',
  "!?\n{ A quiet move",
  "[%marks R0,0>1,0]",
  "Or this",
  "?\n{ Missed win. Black had a win in 1.",
  "( 12. bA2",
  "[BlackAccuracy",
];

test("a rich record leaves by every way", async ({ hive, page, site }) => {
  await review(page, pgn(MOVES.with(10, NOTED), TAGS));
  await askCoach(hive);
  await hive.button("Share").click();
  const dialog = page.getByRole("dialog");
  const textOf = async (format) => {
    await dialog.getByRole("radio", { name: format }).check();
    return dialog.getByRole("textbox", { name: format }).inputValue();
  };
  const whole = await textOf("PGN");
  for (const part of EVERYTHING) expect(whole).toContain(part);
  const link = await dialog.getByRole("textbox", { name: "Link to the game" }).inputValue();
  const sgf = await textOf("SGF");

  await test.step("a game string says what it lacks", async () => {
    expect(await textOf("Game string")).toMatch(/^Base;.*;bG1 \S+$/);
    await expect(dialog.locator(".left-out").last()).toContainText(
      /players.*result.*signs, comments, arrows.*variations/s,
    );
  });

  await test.step("a picture", async () => {
    const svg = String(await downloadOf(page, "SVG picture"));
    expect(svg).toContain(">Ada – Ben · 0–1</text>");
    expect(svg).toContain("<title>?</title>");
    await expect(dialog).toContainText("A picture cannot hold comments or variations.");
  });

  await test.step("Print", async () => {
    const printed = page.locator(".printout");
    await page.evaluate(() => {
      window.print = () => dispatchEvent(new Event("beforeprint"));
    });
    await hive.button("Print…").click();
    await expect(printed).toContainText(
      /Ada – Ben.*Ben: \d+% accurate.*!\?.*A quiet move.*\(.*Or this.*\?.*Missed win.*Black wins/s,
    );
    await expect(printed.locator(".hive-sign title")).toContainText(["!?", "?"]);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  });

  await test.step("a GIF", async () => {
    await hive.button("Publish…").click();
    await page.getByLabel("Publish as").selectOption("Picture");
    await page.getByLabel("GIF: Start").selectOption("10");
    await expect(dialog).toContainText("It cannot hold comments or variations.");
    const gif = new GifReader(await downloadOf(page, "Animated GIF"));
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    const coloured = (frame, [red, green, blue], rows = gif.height) => {
      gif.decodeAndBlitFrameRGBA(frame, pixels);
      let count = 0;
      for (let at = pixels.length - rows * gif.width * 4; at < pixels.length; at += 4) {
        const off = [pixels[at] - red, pixels[at + 1] - green, pixels[at + 2] - blue];
        if (Math.hypot(...off) < 30) count++;
      }
      return count;
    };
    const [interesting, mistake] = [
      [0x1f, 0x6f, 0xdb],
      [0xc2, 0x62, 0x0a],
    ];
    const signs = [0, 1, 2].map((at) => [coloured(at, interesting), coloured(at, mistake)]);
    expect(signs[1][0] - signs[0][0]).toBeGreaterThan(200);
    expect(signs[2][1] - signs[1][1]).toBeGreaterThan(200);
    // The names and the result are all that is in the last rows.
    expect(coloured(2, [255, 255, 255], 36)).toBeLessThan(36 * gif.width - 500);
    await page.keyboard.press("Escape");
  });

  await test.step("Publish, from a variation", async () => {
    await page.locator(".move-list .move", { hasText: "wB1" }).first().click();
    await hive.button("Share").click();
    await dialog.getByRole("radio", { name: "Only this line" }).check();
    await expect(dialog).toContainText("it has no players and no result");
    await hive.button("Publish…").click();
    expect(await codeFor(page, "Markdown")).toContain(whole.trim());
    await page.getByRole("combobox", { name: "Start" }).selectOption("0");
    await hive.button("Draw arrows and marks").click();
    await expect.poll(() => new Driver(page, dialog).tiles()).toHaveLength(11);
    await page.getByLabel("Publish as").selectOption("Picture");
    expect(String(await downloadOf(page, "SVG picture"))).toContain(">Ada – Ben · Variation<");
    await page.keyboard.press("Escape");
  });

  await test.step("the link and the SGF open as the same record", async () => {
    await page.goto(link);
    await expect(page.locator(".move-list")).toContainText("Missed win");
    expect(await exported(page)).toBe(whole);
    await page.goto(`${site.url}#/games`);
    await review(page, sgf);
    expect(await exported(page)).toBe(whole);
  });
});

test("Share at the table has the verdicts of the game's review", async ({ hive, page }) => {
  await hive.type(BLACK_WINS);
  await askCoach(hive);
  const reviewed = await exported(page);
  expect(reviewed).toContain("[BlackAccuracy");
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page).not.toHaveTitle(/^Review/);
  expect(await exported(page)).toBe(reviewed);
});

test("the editor's link has its drawings", async ({ hive, page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.url}#/editor?v=1&position=v1;wQ@0,0;wA1@-1,0;bQ@1,0;turn:w`);
  await hive.button("Arrows").click();
  await hive.dragMove("wA1 bQ-");
  await hive.button("Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(`${site.url}#/editor?v=1&position=v1;wQ@0,0;turn:b`);
  await expect.poll(() => hive.tiles()).toHaveLength(1);
  await page.goto(link);
  const arrow = { from: { q: -1, r: 0 }, to: { q: 2, r: 0 }, color: "green" };
  await expect.poll(async () => (await hive.scene()).arrows).toMatchObject([arrow]);
});
