import { readFile } from "node:fs/promises";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";

const POSITION = "v1;wQ@0,0;wA1@-1,0;bQ@1,0;turn:b";

const field = (page) => page.getByRole("textbox", { name: "Position" });

async function edit(page, site, position = "") {
  await page.goto(`${site.url}#/editor${position && `?v=1&position=${position}`}`);
  await expect(field(page)).toHaveValue(position || "v1;turn:w");
}

test("tiles are placed, stacked, moved and removed, and problems are named and marked", async ({
  hive,
  page,
  site,
}) => {
  await edit(page, site);
  await hive.dragMove("wQ");
  await hive.dragMove("bQ wQ-");
  await hive.dragMove("wA bQ");
  await expect(page.getByText("The Ant cannot be on top")).toBeVisible();
  expect((await hive.scene()).marks).toEqual([{ kind: "problem", cell: { q: 1, r: 0 } }]);
  await expect(hive.button("Play on")).toBeDisabled();

  await hive.dragMove("wA1 bQ-");
  await expect(hive.status).toHaveText("White to move");
  await hive.tap(await hive.pointOfPiece("bQ"));
  await hive.button("Remove").click();
  await expect(page.getByText("The hive is split.")).toBeVisible();

  await page.keyboard.press("Control+z");
  await page.reload();
  await expect(field(page)).toHaveValue("v1;wQ@0,0;bQ@1,0;wA1@2,0;turn:w");
});

test("a position is set up by keyboard", async ({ hive, page, site }) => {
  await edit(page, site);
  await hive.canvas.focus();
  for (const key of ["ArrowRight", "q", "ArrowRight", "Shift+Q", "b", "b", "Delete"]) {
    await page.keyboard.press(key);
  }
  await expect(field(page)).toHaveValue(/^v1;wQ@\d,0;bQwB1@\d,0;turn:w$/);
});

test("text that cannot be read is kept and explained", async ({ hive, page, site }) => {
  await edit(page, site, POSITION);
  await field(page).fill("v1;wX@0,0");
  await expect(field(page)).toHaveAccessibleDescription(/wX/);
  await field(page).blur();
  await expect(field(page)).toHaveValue("v1;wX@0,0");
  expect(await hive.tiles()).toHaveLength(3);
});

test("play goes on from a position, and its record keeps it", async ({ hive, page, site }) => {
  await edit(page, site, POSITION);
  await hive.button("Play on").click();
  await hive.button("Start").click();
  await hive.type(["bG1 bQ-"]);
  await page.reload();
  await expect(hive.status).toHaveText("White to move");
  await expect.poll(() => hive.tiles()).toHaveLength(4);
  await hive.button("Share or export").click();
  await expect(page.getByRole("dialog").locator("textarea")).toHaveValue(new RegExp(POSITION));
});

test("tiles with a problem are exported as a picture, with the grid", async ({
  hive,
  page,
  site,
}) => {
  await edit(page, site, "v1;wQ@0,0;bQ@2,0;turn:w");
  await page.getByRole("combobox", { name: "Grid" }).selectOption("welsh-pointy");
  await hive.button("Publish").click();
  await page.getByLabel("Publish as").selectOption("Picture");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    hive.button("SVG picture").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toContain(">m13<");
});

test("both forms of the embed code show the position on another page", async ({
  hive,
  page,
  site,
}) => {
  await edit(page, site, POSITION);
  const tiles = await hive.tiles();
  await hive.button("Publish").click();
  await page.getByRole("combobox", { name: "Board" }).selectOption("Try moves");
  const code = page.getByRole("textbox", { name: "Embed code" });
  site.pages["/games/element.html"] = await code.inputValue();
  await page.getByLabel("Publish as").selectOption("Iframe");
  site.pages["/blog.html"] = await code.inputValue();
  site.pages["/favicon.ico"] = "";

  await page.goto(`${site.origin}/games/element.html`);
  expect(await new Driver(page, page.locator("hive-board")).tiles()).toEqual(tiles);
  await page.goto(`${site.origin}/blog.html`);
  expect(await new Driver(page, page.frameLocator("iframe")).tiles()).toEqual(tiles);
});
