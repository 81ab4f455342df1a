// What a board takes from files, and from the article round it.
import { strToU8, zipSync } from "fflate";
import { ANNOTATED } from "./annotated.ts";
import { expect, ROW, test } from "./host-page.ts";
import { serve } from "./server.ts";

const OTHER = '[White "Cy"]\n[Black "Di"]\n\n1. wG1 2. bG1 wG1-';
const plyOf = (board) => board.evaluate(({ state }) => state?.ply);

test("src gives a game by its number, or a list to choose from", async ({ host, page, site }) => {
  const zip = zipSync({ "a.pgn": strToU8(ANNOTATED), "b.pgn": strToU8(OTHER) });
  site.pages["/games/two.zip"] = Buffer.from(zip);
  const { board } = await host(
    `<hive-board src="two.zip" ply="end"></hive-board><hive-board src="two.zip" game="2" width="400" height="300"></hive-board>`,
  );
  const second = page.locator("hive-board").nth(1);
  await expect(second.locator(".players")).toHaveText("CyDi");
  expect(await second.locator(".hive-root").boundingBox()).toMatchObject({
    width: 400,
    height: 300,
  });
  await expect(second.locator(".move-list")).toHaveCount(0);

  await board.getByRole("button", { name: "1. Ann" }).click();
  expect(await plyOf(board)).toBe(8);
  await expect(board.locator(".move-list em")).toHaveText("stress");
  await expect(board.locator(".move-list")).toContainText(String.raw`\wQ\ ... :) <b>1 < 2</b>`);
  await page.keyboard.press("Enter");
  await expect(board.getByRole("button", { name: "1. Ann" })).toBeFocused();
  expect(site.requests.filter((path) => path.endsWith("two.zip"))).toHaveLength(1);
});

test("a file that fails is explained, and tried again", async ({ host, page, site, faults }) => {
  site.pages["/games/large.pgn"] = " ".repeat(5_000_001);
  site.pages["/games/one.pgn"] = OTHER;
  site.pages["/games/bad.pgn"] = "1. wG1 2. bG1 wQ-";
  const files = ['src="late.pgn"', 'src="large.pgn"', 'src="one.pgn" game="2"', 'src="bad.pgn"'];
  const { board } = await host(files.map((each) => `<hive-board ${each}></hive-board>`).join(""));
  await expect(page.getByRole("alert")).toHaveText([
    /HTTP 404/,
    /larger than 5 MB/,
    /only 1 game/,
    /“src”/,
  ]);
  site.pages["/games/late.pgn"] = OTHER;
  await board.getByRole("button", { name: "Try again" }).click();
  await expect(board.locator(".players")).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("a frame loads files from its own origin only", async ({ page, site }) => {
  const other = await serve({
    pages: { "/one.pgn": OTHER },
    headers: { "access-control-allow-origin": "*" },
  });
  Object.assign(site.pages, { "/one.pgn": OTHER, "/favicon.ico": "" });
  await page.goto(`${site.url}embed.html#src=${other.origin}/one.pgn`);
  await expect(page.getByRole("alert")).toContainText("its own site only");
  await page.goto(`${site.url}embed.html#src=/one.pgn`);
  await expect(page.locator(".players")).toHaveText("CyDi");
  expect(other.requests).toEqual([]);
  await other.stop();
});

test("a frame's relative src starts from the page round it", async ({ host, page, site }) => {
  site.pages["/games/games/one.pgn"] = OTHER;
  await host('<iframe src="hive/embed.html#src=games/one.pgn"></iframe>', { files: "" });
  await expect(page.frameLocator("iframe").locator(".players")).toHaveText("CyDi");
});

test("a link finds an encoded ID, and waits for a file that is still loading", async ({
  host,
  page,
}) => {
  let arrive = (_) => {};
  const file = new Promise((resolve) => (arrive = resolve));
  await page.route("**/slow.pgn", async (route) => route.fulfill({ body: await file }));
  const { board } = await host(`<hive-board id="결승 1" src="slow.pgn"></hive-board>
    <a href="#${encodeURIComponent("결승 1")}" data-hive-ply="2">two</a>`);
  await expect(board).toContainText("Loading");
  await page.getByText("two").click();
  arrive(OTHER);
  await expect.poll(() => plyOf(board)).toBe(2);
});

test("boards that were never scrolled to are painted for print", async ({ host, page }) => {
  const { heard } = await host(
    `<hive-board height="3000"></hive-board><hive-board position="${ROW}"></hive-board>
    <hive-board bug="ant"></hive-board><hive-board mode="try" position="${ROW}"></hive-board>`,
  );
  await expect.poll(() => heard("ready")).toHaveLength(4);
  const canvases = page.locator(
    "hive-board:not([height]) :is(.board, .hand-slot) > canvas:visible",
  );
  const painted = await canvases.evaluateAll((all) => {
    dispatchEvent(new Event("beforeprint"));
    return all.map((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    });
  });
  expect(painted.length).toBeGreaterThanOrEqual(3);
  expect(painted).not.toContain(false);
});

test("links and buttons step a board, and draw on it", async ({ host, page }) => {
  const { board, hive, heard } = await host(`
    <hive-board id="game" moves="wS1;bS1 wS1-;wQ -wS1"></hive-board><hive-board position="${ROW}"></hive-board>
    <a href="#game" data-hive-ply="2" data-hive-marks="bS1:red">two</a>
    <button data-hive-board="game" data-hive-ply="next">on</button>
    <button data-hive-board="game" data-hive-ply="9">far</button>
    <button data-hive-arrows="wA>bQ">arrow</button>`);
  await expect.poll(() => heard("ready")).toHaveLength(2);
  await page.getByText("two", { exact: true }).click();
  await expect.poll(() => plyOf(board)).toBe(2);
  expect([await plyOf(board), (await hive.scene()).marks]).toEqual([
    2,
    [{ kind: "red", cell: { q: 1, r: 0 } }],
  ]);
  await page.getByText("on", { exact: true }).click();
  await expect.poll(async () => [await plyOf(board), (await hive.scene()).marks]).toEqual([3, []]);
  await page.getByText("far", { exact: true }).click();
  await expect.poll(() => heard("warning")).toMatchObject([{ attribute: "data-hive-ply" }]);
  await page.getByText("arrow", { exact: true }).click();
  const arrows = page.locator("hive-board").nth(1).locator(".board > canvas").first();
  await expect
    .poll(() => arrows.evaluate((canvas) => canvas[Symbol.for("hive.board")].scene.arrows))
    .toHaveLength(1);
});
