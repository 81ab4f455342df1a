import { expect, test } from "./fixtures.ts";
import { BLACK_WINS, GATE } from "./games.ts";

const POSITION = "v1;wQ@0,0;bQ@1,0;wM@-1,0;turn:b";

/** Each kind of text that the product reads, with the number of tiles that it leaves on the table. */
async function samples(hive, page, site) {
  await hive.type(GATE);
  await hive.button("Step back").click();
  await page.getByRole("button", { name: /^Share/ }).click();
  const link = await page.getByRole("textbox", { name: "Link to the game" }).inputValue();
  await page.getByRole("radio", { name: "SGF" }).check();
  const sgf = await page.getByRole("textbox", { name: "SGF" }).inputValue();
  await page.keyboard.press("Escape");
  const game = `Base;InProgress;White[3];${GATE.slice(0, 4).join(";")}`;
  return [
    [sgf, 7],
    [`See ${site.url}#/editor?v=1&position=${POSITION}&bugs=M.`, 3],
    [link, 6],
    ["v1;wQ@0,0;bQ@1,0", 2],
    [`https://hivegame.com/analysis?uhp=${encodeURIComponent(game)}`, 4],
    [BLACK_WINS.join("\n"), 10],
  ];
}

/** Copies and pastes through the system's clipboard, with a picture if asked. */
async function paste(page, text, withPicture = false) {
  await page.evaluate(
    async ([text, withPicture]) => {
      const item = { "text/plain": new Blob([text], { type: "text/plain" }) };
      const canvas = document.createElement("canvas");
      if (withPicture) item["image/png"] = await new Promise((done) => canvas.toBlob(done));
      await navigator.clipboard.write([new ClipboardItem(item)]);
    },
    [text, withPicture],
  );
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const BOXES = {
  Notations: (page) => page.getByRole("textbox", { name: "Game record" }).focus(),
  Editor: (page) => page.getByRole("textbox", { name: "Position" }).focus(),
  Review: async (page) => {
    await page.getByRole("button", { name: "Open", exact: true }).click();
    await page.getByRole("textbox", { name: /^Paste/ }).focus();
  },
};

for (const [view, focusBox] of Object.entries(BOXES)) {
  test(`the box in ${view} takes every kind of text, even with a picture`, async ({
    hive,
    page,
    site,
  }) => {
    const texts = await samples(hive, page, site);
    if (view !== "Review") await page.getByText("Tools", { exact: true }).click();
    await page.getByRole("link", { name: view }).click();
    await expect(page).toHaveTitle(new RegExp(`^${view}`));
    for (const [text, tiles] of texts) {
      await focusBox(page);
      await paste(page, text, true);
      if (view === "Review") await page.getByRole("dialog").locator("[type=submit]").click();
      await expect.poll(() => hive.tiles(), text).toHaveLength(tiles);
      await expect(page).toHaveTitle(new RegExp(`^${view}`));
    }
  });
}

test("text that comes with a picture opens from the page, and goes into a comment", async ({
  hive,
  page,
}) => {
  await paste(page, GATE.join("\n"), true);
  await expect(page).toHaveTitle(/^Review/);
  await hive.button("Comment").click();
  await paste(page, "From a spreadsheet", true);
  await expect(page.getByRole("region", { name: "Game record" })).toContainText("a spreadsheet");
});

test("Notations says when “Written in” does not fit the text", async ({ hive, page }) => {
  await page.getByText("Tools", { exact: true }).click();
  await page.getByRole("link", { name: "Notations" }).click();
  const box = page.getByRole("textbox", { name: "Game record" });
  await page.getByRole("combobox", { name: "Written in" }).selectOption("lima");
  await box.fill(BLACK_WINS.join("\n"));
  await expect(hive.status).toContainText(/set to Lima polar, but.*12 moves, read as Standard/);

  await box.fill([...GATE, "bQ wA2-"].join("\n"));
  await expect(hive.status).toContainText("“Written in” is set to Lima polar.");
  await hive.button("Detect the notation").click();
  await expect(hive.status).toContainText(/8.*bQ wA2-/);
});
