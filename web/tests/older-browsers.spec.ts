/** What goes wrong only on an iPhone or in an older browser, as far as Chromium can show it. */
import { PHONE } from "./fixtures.ts";
import { GATE } from "./games.ts";
import { expect, test } from "./host-page.ts";

test.use(PHONE);

const FIELDS = `textarea, select,
  input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=color])`;

/** iOS zooms in on a field under 16 px, and corrects the spelling of moves unless told not to. */
async function expectFitForIphone(root) {
  const fields = root.locator(FIELDS);
  await expect(fields.first()).toBeAttached();
  const faults = await fields.evaluateAll((all) =>
    all.flatMap((field) => {
      const { fontSize } = getComputedStyle(field);
      const corrected =
        field.autocapitalize === "none" && field.getAttribute("autocorrect") !== "off";
      const tag = field.cloneNode().outerHTML;
      return [
        ...(Number.parseFloat(fontSize) < 16 ? [`${fontSize}: ${tag}`] : []),
        ...(corrected ? [`autocorrect: ${tag}`] : []),
      ];
    }),
  );
  expect.soft(faults).toEqual([]);
}

test("the site's fields neither zoom an iPhone nor have moves corrected", async ({
  hive,
  page,
  site,
}) => {
  await hive.showMoveBox();
  await expectFitForIphone(page);
  await hive.button("New game").first().click();
  await page.getByText("Rules and options").click();
  await page.getByRole("dialog").getByLabel("Clock").check();
  await expectFitForIphone(page.getByRole("dialog"));
  await page.keyboard.press("Escape");

  const review = `review?uhp=${encodeURIComponent(`Base;InProgress;Black[4];${GATE.join(";")}`)}`;
  const views = { Notations: "notations", Puzzles: "puzzles", Editor: "editor", Review: review };
  for (const [title, address] of Object.entries(views)) {
    await page.goto(`${site.url}#/${address}`);
    await expect(page).toHaveTitle(new RegExp(title));
    await expectFitForIphone(page.locator("main"));
  }
  // The game closes any dialog as it arrives.
  await expect.poll(() => hive.tiles()).toHaveLength(GATE.length);
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const name of ["Open", "Share"]) {
    await hive.button(name).click();
    await expectFitForIphone(page.getByRole("dialog"));
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

test("an embed's fields neither zoom an iPhone nor have moves corrected", async ({ host }) => {
  const { board } = await host('<hive-board mode="play"></hive-board>');
  await board.locator("[aria-expanded]").first().click();
  await expectFitForIphone(board);
});

test("a tap beside a dialog closes it, without closedby", async ({ hive, page }) => {
  const dialog = page.getByRole("dialog");
  await hive.button("New game").first().click();
  await dialog.evaluate((element) => element.removeAttribute("closedby"));
  await dialog.getByRole("heading").first().hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await expect(dialog, "a drag that ends outside is no tap").toBeVisible();
  await hive.tap({ x: 2, y: 2 }, "touch");
  await expect(dialog).toBeHidden();
});

test("an embed has its size without contain-intrinsic-size", async ({ host }) => {
  const { board, hive } = await host('<hive-board mode="play"></hive-board>');
  await expect(hive.canvas).toBeVisible();
  await board.locator(".hive-root").evaluate((root) => {
    root.style.containIntrinsicSize = "none";
  });
  expect((await board.boundingBox()).height).toBe(560);
});
