/** Steps that the tests of Review share. */
import { readFile } from "node:fs/promises";
import { strToU8 } from "fflate";
import { expect } from "./fixtures.ts";

export function pgn(moves, tags = {}) {
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`);
  return [...head, "", ...moves.map((move, index) => `${index + 1}. ${move}`), ""].join("\n");
}

export async function drop(page, name, content) {
  const bytes = [...(typeof content === "string" ? strToU8(content) : content)];
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      return data;
    },
    [name, bytes],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

export async function review(page, text) {
  await drop(page, "game.pgn", text);
  await expect(page).toHaveTitle(/^Review/);
  await expect(page.getByRole("button", { name: "Game details" })).toBeVisible();
}

export async function askCoach(hive) {
  await hive.button("Review my game").first().click();
  const moments = hive.page.getByRole("group", { name: "Key moments" });
  await expect(moments).toBeVisible({ timeout: 60_000 });
}

export async function sharedLink(page) {
  await page.getByRole("button", { name: /^Share/ }).click();
  const link = await page.getByRole("textbox", { name: "Link to the game" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await file.path());
}

export const record = (page) => page.getByRole("region", { name: "Game record" });

/** Comments on the move at the cursor, key by key. */
export async function comment(page, text) {
  await page.getByRole("button", { name: "Comment", exact: true }).click();
  await page.getByRole("textbox", { name: /^Comment on/ }).press("End");
  await page.keyboard.type(text);
  await page.keyboard.press("Escape");
}

/** The PGN that Share gives, after `choose` has had its turn in the dialog. */
export async function exported(page, choose = async () => {}) {
  await page.getByRole("button", { name: /^Share/ }).click();
  await choose();
  const text = await page.getByRole("textbox", { name: "PGN" }).inputValue();
  await page.keyboard.press("Escape");
  return text;
}
