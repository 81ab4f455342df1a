import { expect, test } from "./fixtures.ts";
import { BLACK_WINS, GATE } from "./games.ts";

const record = (page) => page.getByRole("region", { name: "Game record" });

test("the picker rewrites the list mid-game, and the board teaches the system", async ({
  hive,
  page,
}) => {
  const picker = page.getByRole("combobox", { name: "Notation" });
  await hive.type(GATE);
  await hive.button("Notation").click();
  await expect(page.getByRole("dialog")).toContainText("m. c. de marco’s catalogue");
  expect((await hive.scene()).dots).toBe(true);
  await expect(picker.locator('[value="shoe"]')).toHaveCount(0);

  await picker.selectOption("algebraic-long");
  await expect(record(page)).toContainText("wS m0");
  const { labels, dots, axis } = await hive.scene();
  expect(labels).toContainEqual({ cell: { q: 1, r: 0 }, text: "n0" });
  expect(axis).toHaveLength(2);
  expect(dots).toBe(false);

  await picker.selectOption("compass");
  await page.keyboard.press("Escape");
  const sides = async () => (await hive.scene()).labels.filter(({ kind }) => kind === "side");
  await expect.poll(sides).toHaveLength(6);
  await record(page).getByRole("button", { name: /wQ/ }).first().hover();
  const marked = async () => (await hive.scene()).marks.map(({ kind }) => kind);
  await expect.poll(marked).toEqual(expect.arrayContaining(["reference", "destination"]));
});

test("the Move box completes, previews and plays the chosen system and Standard", async ({
  hive,
  page,
}) => {
  await hive.button("Notation").click();
  await page.getByRole("combobox", { name: "Notation" }).selectOption("algebraic-long");
  await page.keyboard.press("Escape");
  await hive.type(["wS m0", "bS1 wS1-"]);
  await hive.moveBox.fill("wQ l");
  await expect(page.getByRole("listbox").getByRole("option").first()).toHaveText(/^wQ l/);
  await hive.moveBox.fill("wQ l0");
  await expect.poll(async () => (await hive.scene()).ghost?.tile.cell).toEqual({ q: -1, r: 0 });
  await page.keyboard.press("Enter");
  expect(await hive.tiles()).toEqual(["bS1@1,0,0", "wQ@-1,0,0", "wS1@0,0,0"]);
});

test("a pasted game is translated, and a copied column reads back", async ({
  hive,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByText("Tools", { exact: true }).click();
  await page.getByRole("link", { name: "Notations" }).click();
  const box = page.getByRole("textbox", { name: "Game record" });
  await box.fill(BLACK_WINS.join("\n"));
  await expect(hive.status).toHaveText("12 moves, read as Standard.");
  await hive.button("Go to the start").click();
  await hive.button("Step forward").click();
  await expect.poll(() => hive.tiles()).toEqual(["wQ@0,0,0"]);

  await page.getByRole("combobox", { name: "Notation of column 2" }).selectOption("lima");
  await hive.button("Copy the game in Lima polar").click();
  await box.fill(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(hive.status).toHaveText("12 moves, read as Lima polar.");

  await box.fill([...GATE, "bQ wA2-"].join("\n"));
  await expect(hive.status).toContainText(/8.*bQ wA2-/);
});

test("the names of sides in words lie on no tile but the one that moved", async ({
  hive,
  page,
  site,
}) => {
  await page.goto(`${site.url}#/notations`);
  await page.evaluate(() => {
    window.written = [];
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { fillText } = prototype;
      prototype.fillText = function (text, x, y, width) {
        const box = document.querySelector(".board > canvas").getBoundingClientRect();
        if (/left|right/.test(text)) window.written.push({ x: box.x + x, y: box.y + y });
        fillText.call(this, text, x, y, width);
      };
    }
  });
  await page.locator("table select").nth(1).selectOption({ label: "Left and right words" });
  await hive.canvas.scrollIntoViewIfNeeded();
  await expect.poll(() => page.evaluate(() => window.written.length)).toBeGreaterThan(3);
  const { tiles, lastMove } = await hive.scene();
  const [first, second] = [await hive.pointOf({ q: 0, r: 0 }), await hive.pointOf({ q: 1, r: 0 })];
  const written = (await page.evaluate(() => window.written)).slice(-4);
  const moved = JSON.stringify(lastMove.cells.at(-1));
  for (const { cell } of tiles.filter((tile) => JSON.stringify(tile.cell) !== moved)) {
    const { x, y } = await hive.pointOf(cell);
    const nearest = Math.min(...written.map((word) => Math.hypot(word.x - x, word.y - y)));
    expect(nearest).toBeGreaterThan((second.x - first.x) / 2);
  }
});
