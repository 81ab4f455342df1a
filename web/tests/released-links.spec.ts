/** Links that a release wrote or documented. Add to them; people have kept the old ones. */
import { readFileSync } from "node:fs";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";

const VIEWS = {
  "": "Play",
  learn: "Learn",
  puzzles: "Puzzles",
  review: "Review",
  notations: "Notations",
  editor: "Editor",
  companion: "Real set",
  games: "My games",
};

const CHAPTERS = `setup placing deadline one-hive freedom-to-move passing endings queen ant spider
  grasshopper beetle mosquito ladybug pillbug questions strategy editions embed tutorial
  pins mobility race tempo covering gates queen-placement defence expansions openings finishing`;

test("each view and chapter keeps its address", async ({ page, site }) => {
  for (const [name, title] of Object.entries(VIEWS)) {
    await page.goto(`${site.url}#/${name}`);
    await expect(page).toHaveTitle(new RegExp(title));
  }
  const lost = page.getByText("There is no chapter at that address");
  for (const chapter of CHAPTERS.split(/\s+/)) {
    await page.goto(`${site.url}#/learn/nothing`);
    await expect(lost).toBeVisible();
    await page.goto(`${site.url}#/learn/${chapter}`);
    await expect(lost, chapter).toBeHidden();
  }
});

test("the editor takes v, position, bugs, grid and board", async ({ page, site }) => {
  const position = page.getByRole("textbox", { name: "Position" });
  await page.goto(`${site.url}#/editor?v=1&position=v1;wQ@0,0;bQ@1,0;turn:b&bugs=MP&grid=lima`);
  await expect(position).toHaveValue("v1;wQ@0,0;bQ@1,0;turn:b");
  await expect(page.getByRole("combobox", { name: "Grid" })).toHaveValue("lima");
  for (const [name, checked] of Object.entries({ Mosquito: true, Ladybug: false, Pillbug: true })) {
    await expect(page.getByRole("checkbox", { name })).toBeChecked({ checked });
  }
  await page.goto(`${site.url}#/editor?board=bQ+2-1wG1+2+0`);
  await expect(position).toHaveValue("v1;bQ@2,-1;wG1@2,0;turn:w");
});

test("the review board takes g and uhp", async ({ page, site }) => {
  const hive = new Driver(page);
  const game = readFileSync("crates/record/tests/fixtures/v1.link", "utf8").trim();
  await page.goto(`${site.url}#/review?g=${game}`);
  await expect.poll(() => hive.tiles()).toEqual(["bM@1,0,0", "wP@0,0,0", "wQ@-1,1,0"]);
  await page.goto(`${site.url}#/review?uhp=Base;InProgress;Black[1];wS1`);
  await expect.poll(() => hive.tiles()).toEqual(["wS1@0,0,0"]);
});

test("a game by link takes g and e", async ({ page, site }) => {
  const letter = "g=1D05a9bRkeq12l0uy2WQ2&e=1StgszTwVbrtC9rN5nrNCOVa7XFo4wxrTkK2";
  await page.goto(`${site.url}#/play?${letter}`);
  await expect.poll(() => new Driver(page).tiles()).toHaveLength(4);
  await expect(page.locator("main")).toContainText("비길까? 🐝");
});

test("the puzzles take daily and mistakes", async ({ page, site }) => {
  await page.goto(`${site.url}#/puzzles/daily`);
  await expect(new Driver(page).status).toContainText("to move and win in");
  await page.goto(`${site.url}#/puzzles/mistakes`);
  await expect(page.getByRole("heading", { name: /mistake/ })).toBeVisible();
});

test("the iframe takes attributes after ? and after #", async ({ page, site }) => {
  site.pages["/favicon.ico"] = "";
  const names = `arrows bug computer game goal grid hands height label lang level marks messages
    mode moves notation orientation ply position puzzle rules select src theme tiles width`.split(
    /\s+/,
  );
  for (const mark of "?#") {
    await page.goto(`${site.url}embed.html${mark}${names.map((name) => `${name}=`).join("&")}`);
    const given = await page.locator("hive-board").evaluate((board) => board.getAttributeNames());
    expect(given).toEqual(expect.arrayContaining(names));
  }
});
