// Korean is a download of its own. Its readers see no English while they wait for it.
import { expect, test } from "./host-page.ts";

const HANGUL = /[가-힣]/;

/** Holds the Korean messages back until the function that it returns is called. */
async function holdKorean(page) {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/ko.*.json", (route) => held.then(() => route.continue()));
  return release;
}

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page waits for its messages", async ({ page, site }) => {
    const release = await holdKorean(page);
    const asked = page.waitForRequest("**/ko.*.json");
    await page.goto(site.url, { waitUntil: "commit" });
    await asked;
    await expect(page.locator("main.standby")).toBeVisible();
    await expect(page.getByRole("button")).toHaveCount(0);
    release();
    await expect(page.getByRole("button", { name: "새 게임" })).toBeVisible();
  });

  test("the page opens in English if they cannot be had", async ({ page, site, faults }) => {
    await page.route("**/ko.*.json", (route) => route.abort());
    await page.goto(site.url);
    await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    faults.length = 0;
  });
});

test("a Korean board is silent until it can speak, and so is its error", async ({ host, page }) => {
  const release = await holdKorean(page);
  const rules = page.waitForResponse("**/*.wasm");
  const boards = '<hive-board></hive-board><hive-board moves="nonsense"></hive-board>';
  const { board, heard } = await host(boards, { lang: "ko", waitUntil: "commit" });
  await rules;
  await expect(board.locator(".placeholder")).toHaveText("");
  expect([await heard("ready"), await heard("error")]).toEqual([[], []]);
  release();
  await expect.poll(() => heard("ready")).toHaveLength(1);
  await expect(board).toContainText(HANGUL);
  await expect.poll(() => heard("error")).toHaveLength(1);
  expect((await heard("error")).map(({ message }) => message)).toEqual([
    expect.stringMatching(HANGUL),
  ]);
});

test("an open board follows its page into Korean", async ({ host, page }) => {
  const { board, heard } = await host("<hive-board></hive-board>");
  await expect.poll(() => heard("ready")).toHaveLength(1);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "ko"));
  await expect(board).toContainText(HANGUL);
  expect(await heard("ready")).toHaveLength(1);
});
