import { violationsOf } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { BLACK_WINS, FORCES_A_PASS } from "./games.ts";

test("a whole game on the board by keyboard alone, heard by a screen reader", async ({
  hive,
  page,
}) => {
  const heard = page.locator(".table .unseen[aria-live]");
  const press = (key) => page.keyboard.press(key);
  const seek = async (words) => {
    for (let stops = 0; !words.test(await heard.locator("p").last().textContent()); stops++) {
      expect(stops, `no stop is ${words}`).toBeLessThan(40);
      await press("n");
    }
    await press("Enter");
  };
  const place = async (letter, where) => {
    await press(letter);
    await seek(new RegExp(`Empty, ${where}\\. A destination`));
  };
  const move = async (tile, where) => {
    await seek(new RegExp(`^${tile}\\. Can move`));
    await seek(new RegExp(`Empty, ${where}\\. A destination`));
  };
  while (!(await hive.canvas.evaluate((canvas) => canvas === document.activeElement)))
    await press("Tab");

  await place("q", "on the empty table");
  await place("s", "east of White Queen");
  await expect(heard).toContainText("Black Spider 1 placed east of White Queen.");
  await press("ArrowLeft");
  await press("Enter");
  await expect(heard).toContainText("White Queen selected, with 2 destinations.");
  await place("a", "west of White Queen");
  await place("q", "east of Black Spider 1");
  await place("g", "north-west of White Queen");
  await place("a", "east of Black Queen");
  await place("g", "south-west of White Queen");
  await move("Black Ant 1", "north-east of White Queen");
  await place("s", "west of White Ant 1");
  await place("a", "east of Black Queen");
  await place("s", "west of White Spider 1");
  await move("Black Ant 2", "south-east of White Queen");
  await expect(hive.status).toHaveText(/^Black wins/);

  await press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
  await press("Escape");
  await expect(hive.canvas).toBeFocused();
});

test("the hive, its stacks and the legal moves can be read and played as text", async ({
  hive,
  page,
}) => {
  await hive.type(FORCES_A_PASS);
  await page.getByText("The position as text").click();
  await expect(page.getByRole("list", { name: "The hive" }).getByRole("listitem")).toHaveText([
    "Black Beetle 1, on top of White Queen. south-west: Black Queen",
    "Black Queen. north-east: Black Beetle 1",
  ]);
  await page.getByText("Black Beetle 1: 6 moves").click();
  await hive.button("on top of Black Queen").click();
  expect(await hive.tiles()).toContain("bB1@1,0,1");
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    // The dark run is also a desktop at 200% zoom.
    test.use({
      colorScheme,
      ...(colorScheme === "dark" && { viewport: { width: 720, height: 450 } }),
    });

    test("axe finds no violation on any view", async ({ hive, page, site }) => {
      const check = async (name) => {
        expect.soft(await violationsOf(page), name).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.body.scrollWidth <= innerWidth), name)
          .toBe(true);
      };
      await hive.type([...BLACK_WINS.slice(0, 7), "bA1 bQ"]);
      await check("a refusal");
      await hive.type(BLACK_WINS.slice(7));
      await check("an ending");
      for (const dialog of ["New game", "Share or export", "Settings"]) {
        await hive.button(dialog).click();
        await expect(page.getByRole("dialog")).toBeVisible();
        await check(dialog);
        if (dialog === "Settings") await page.getByLabel("Face to face").check();
        await page.keyboard.press("Escape");
      }
      await check("face to face");
      await hive.button("Review my game").first().click();
      for (const view of [
        "review",
        "learn",
        "puzzles",
        "notations",
        "editor",
        "companion",
        "games",
        "about",
      ]) {
        await page.goto(`${site.url}#/${view}`);
        await expect(page).not.toHaveTitle(/^Play/);
        await expect(page.locator(".standby")).toHaveCount(0);
        await check(view);
      }
    });
  });
}

test("axe finds a violation, also in a frame", async ({ page }) => {
  await page.setContent(`<button></button><iframe title=Inner srcdoc="<input>"></iframe>`);
  expect(await violationsOf(page)).toEqual(
    expect.arrayContaining(["button-name: <button></button>", "label: <input>"]),
  );
});
