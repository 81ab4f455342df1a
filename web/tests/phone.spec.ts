import { Driver } from "./driver.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { BEFORE_A_THROW, BLACK_WINS, CROWDED } from "./games.ts";

const HEIGHT = 664;
test.use({ ...PHONE, viewport: { width: 390, height: HEIGHT } });

const ORIGIN = { q: 0, r: 0 };
const reviewOf = (site, moves) =>
  `${site.url}#/review?uhp=${encodeURIComponent(`Base+MLP;InProgress;White[1];${moves.join(";")}`)}`;
const tab = (page, name) => page.getByRole("tab", { name });

test("the first screen says what Hive is, and a tile can be played at once", async ({
  hive,
  page,
}) => {
  await expect(page.getByText("Hive is a tile game for two")).toBeInViewport();
  for (const name of [
    "Play the computer",
    "Play a friend",
    "New game",
    "Resign",
    "Share or export",
  ]) {
    await expect(hive.button(name)).toBeInViewport();
  }
  await expect(page.getByRole("link", { name: "Learn to play" })).toBeInViewport();
  await expect(hive.moveBox).toHaveCount(0);
  await hive.tapMove("wS1", "touch");
  await page.reload();
  await expect.poll(() => hive.tiles()).toHaveLength(1);
  await expect(page.getByText("Hive is a tile game for two")).toHaveCount(0);
  await hive.button("Type a move").tap();
  await expect(hive.moveBox).toBeFocused();
});

test("in a crowded hive, two taps that are 6 px off play the move meant", async ({ hive }) => {
  await hive.newGame("Ultimate");
  await hive.type(CROWDED.slice(0, 28));
  await hive.button("Type a move").tap();
  for (const [index, move] of CROWDED.slice(28).entries()) {
    const { piece, cell, asks } = await hive.slipMove(move, 6, [index * 2.4, index * 1.7]);
    expect(asks, move).toBe(false);
    expect((await hive.scene()).tiles.find((tile) => tile.piece === piece).cell).toEqual(cell);
  }
});

test("stepping holds the table still, in a game and in Review", async ({ hive, page, site }) => {
  const placesWhileStepping = async () => {
    const places = new Set();
    for (let step = 0; step < 20; step++) {
      await page.keyboard.press("ArrowLeft");
      places.add(JSON.stringify(await hive.pointOf(ORIGIN)));
    }
    return places.size;
  };
  await hive.newGame("Ultimate");
  await hive.type(CROWDED.slice(0, 24));
  await hive.button("Moves and options").click();
  expect(await placesWhileStepping()).toBe(1);
  expect(await hive.tiles()).toHaveLength(4);
  await page.goto(reviewOf(site, CROWDED));
  await expect.poll(() => hive.tiles()).toHaveLength(28);
  expect(await placesWhileStepping()).toBe(1);
});

test("picking a tile holds the table still, as a message comes or goes", async ({ hive, page }) => {
  await hive.newGame("Ultimate");
  await hive.type(BEFORE_A_THROW);
  // So low a table has no room to spare for a message.
  await page.setViewportSize({ width: 320, height: 400 });
  const settled = async () => {
    for (let frame = 0; frame < 4; frame++) await hive.pointOf(ORIGIN);
    return hive.pointOf(ORIGIN);
  };
  const pick = async (piece) => {
    const before = await settled();
    await hive.tap(await hive.pointOfPiece(piece), "touch");
    expect((await hive.scene()).selected).toBe(piece);
    expect.soft(await settled(), piece).toEqual(before);
  };
  await pick("wP");
  await expect(hive.notice).toContainText("can throw");
  await hive.type("bQ wP/");
  await expect(hive.notice).toContainText("stunned");
  await pick("bA1");
  await expect(hive.notice).toHaveCount(0);
});

test("the result card covers no tile", async ({ hive, page }) => {
  await hive.newGame("Ultimate");
  await hive.type(CROWDED);
  await hive.button("Resign").tap();
  await hive.answer("White");
  const { y: cardTop } = await page.locator(".prompt.ending").boundingBox();
  const lowest = (await hive.scene()).tiles.reduce((a, b) => (a.cell.r > b.cell.r ? a : b)).cell;
  await expect
    .poll(async () => {
      const [{ y }, above] = [
        await hive.pointOf(lowest),
        await hive.pointOf({ ...lowest, r: lowest.r - 1 }),
      ];
      return y + (y - above.y) / 2;
    })
    .toBeLessThan(cardTop);
});

test("Review leaves the hive half of the screen, with the engine's lines in sight", async ({
  page,
  site,
}) => {
  const hive = new Driver(page);
  await page.goto(reviewOf(site, CROWDED.slice(0, 6)));
  await expect.poll(() => hive.tiles()).toHaveLength(6);
  for (const name of ["Moves", "Coach", "More", "Engine"]) {
    await tab(page, name).tap();
    expect((await hive.canvas.boundingBox()).height, name).toBeGreaterThanOrEqual(HEIGHT / 2);
  }
  await page.getByLabel("Analysis", { exact: true }).tap();
  await expect(page.locator(".analysis-lines li").nth(2)).toBeInViewport({ ratio: 0.9 });
  await tab(page, "Engine").tap();
  await expect(page.getByLabel("Analysis", { exact: true })).toBeHidden();
});

test("siege marks wait for danger, or for a tap on the count", async ({ hive, page }) => {
  const kinds = async () => (await hive.scene()).marks.map(({ kind }) => kind);
  await hive.type(BLACK_WINS.slice(0, 4));
  expect(await kinds()).toEqual([]);
  await page.getByRole("button", { name: /^Black’s Queen has 5 open sides/ }).tap();
  expect(await kinds()).toHaveLength(5);
});

test("the current move is whole in the list, however short that is", async ({ hive, page }) => {
  await hive.newGame("Ultimate");
  await hive.type(CROWDED.slice(0, 24));
  await hive.button("Type a move").tap();
  await hive.button("Moves and options").tap();
  await expect(page.locator('.move[aria-current="step"]')).toBeInViewport({ ratio: 0.99 });
});

test("at 320 px, settings that wrap keep clear of the next", async ({ hive, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await hive.button("Settings").tap();
  const rows = page.locator(".dialog-body > .field");
  await expect(rows.first()).toBeVisible();
  const spilt = await rows.evaluateAll((all) =>
    all.filter((row) => row.scrollHeight > row.clientHeight + 1).map((row) => row.textContent),
  );
  expect(spilt).toEqual([]);
});

test("on its side, a phone shows the whole menu", async ({ hive, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await hive.button("Menu").tap();
  await expect(page.getByRole("dialog").getByRole("link").last()).toBeInViewport({ ratio: 0.99 });
});

test("the counter draws its Queens as plain tiles", async ({ page, site }) => {
  await page.goto(`${site.url}#/companion`);
  await expect(page.locator(".siege-ring .tile-face").first()).toHaveCSS(
    "stroke-dasharray",
    "none",
  );
});

test.describe("at three pixels to a point", () => {
  test.use({ deviceScaleFactor: 3 });

  test("a game's picture in My games keeps its size", async ({ hive, page, site }) => {
    await hive.type(BLACK_WINS);
    await page.goto(`${site.url}#/games`);
    await expect(page.locator(".thumbnail")).toHaveCSS("width", "92px");
  });
});

test.describe("at 320 px in Korean", () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: "ko-KR" });

  test("no view is wider than the screen, and no tool's word is cut", async ({ page, site }) => {
    for (const view of ["", "review", "learn", "puzzles", "notations", "editor", "games"]) {
      await page.goto(`${site.url}#/${view}`);
      await expect(page.locator("main > :first-child")).not.toHaveClass("standby");
      const cut = await page
        .locator("body, main, .panel, .panel-bar, .seat, .tool > span")
        .evaluateAll((all) =>
          all.filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.outerHTML.slice(0, 80)),
        );
      expect(cut, view).toEqual([]);
    }
  });
});
