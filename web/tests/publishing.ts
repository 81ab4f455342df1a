import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { CAPTION, COMMENT } from "./annotated.ts";

/** Opens a record in Review, as a paste does. */
export async function review(page, site, record) {
  await page.goto(`${site.url}#/review`);
  await page.getByRole("button", { name: "Share" }).first().waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, record);
  await page.locator(".move-list .move").first().waitFor({ state: "attached" });
}

export async function openPublish(page) {
  await page.getByRole("button", { name: "Publish" }).click();
  await page.getByLabel("Publish as").waitFor();
}

export async function codeFor(page, form) {
  await page.getByLabel("Publish as").selectOption(form);
  return page.getByRole("textbox", { name: "Embed code" }).inputValue();
}

export async function downloadOf(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return readFile(await file.path());
}

/** The page shows the annotated game at its fifth ply, with every character of its text. */
export async function expectAnnotated(page, index = 0) {
  const board = page.locator("hive-board").nth(index);
  await expect(board.locator(".players")).toHaveText("Ann O'NeilBen -- B");
  await expect(board.locator(".caption")).toHaveText(COMMENT.replaceAll("*", ""));
  await expect(page.locator("figcaption").nth(index)).toHaveText(CAPTION);
  expect(await board.evaluate((each) => each.write("uhp"))).toContain(
    String.raw`wA1 \wS1;bA1 bG1\;`,
  );
}
