import { expect, test } from "./fixtures.ts";
import { comment, download, record, review } from "./reviewing.ts";

test("a chapter of a study is drilled until each line is recalled without a slip", async ({
  hive,
  page,
}) => {
  await review(page, "1. wS1 2. bG1 wS1- (2. bA1 wS1- 3. wB1 -wS1) 3. wQ \\wS1");
  await hive.button("Study").click();
  await page.getByLabel("Name of the study").fill("Spiders");
  await page.getByLabel("Title of the chapter").fill("Main ideas");
  await hive.button("Add the chapter").click();
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("link", { name: "Spiders" }).click();
  await expect(page.getByLabel("Title of the chapter")).toHaveValue("Main ideas");
  await hive.button("Drill").click();

  const recall = async (move, tiles) => {
    await expect.poll(() => hive.tiles()).toHaveLength(tiles);
    await hive.type([move]);
  };
  await expect(page.getByText("Lines done: 0 of 2").first()).toBeVisible();
  await recall("wS1", 0);
  await recall("wA1 -wS1", 2);
  await expect(page.getByText("not your move")).toBeVisible();
  // The mirror image of the record's move.
  await recall("wQ /wS1", 2);
  await expect(page.getByText("will come again")).toBeVisible();
  for (const move of ["wB1 -wS1", "wQ \\wS1"]) {
    await hive.button("Next line").click();
    await recall("wS1", 0);
    await recall(move, 2);
  }
  await expect(page.getByText("You know every line")).toBeVisible();
});

test("a chapter saves its edits, and a deleted study comes back from the trash or its file", async ({
  hive,
  page,
}) => {
  await review(page, "1. wS1 2. bG1 wS1- 3. wQ -wS1");
  await hive.button("Study").click();
  await page.getByLabel("Name of the study").fill("Spiders");
  await hive.button("Add the chapter").click();
  await comment(page, "Saved by itself");
  await hive.button("Chapter 1 of 1").click();
  const buffer = await download(page, hive.button("Export"));

  await hive.button("Delete the study").click();
  await expect(page.getByText("Recently deleted")).toBeVisible();
  await expect(page.getByRole("link", { name: "Spiders" })).toHaveCount(0);
  await page.reload();
  await page.getByText("Recently deleted").click();
  await hive.button("Bring back").click();
  await hive.button("Delete the study").click();
  await page.getByText("Recently deleted").click();
  await hive.button("Erase for good").click();
  await expect(page.getByText("Recently deleted")).toHaveCount(0);

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.pgn", mimeType: "text/plain", buffer });
  await hive.button("Open White – Black").click();
  await expect(record(page)).toContainText("Saved by itself");
  await expect.poll(() => hive.tiles()).toHaveLength(3);
});
