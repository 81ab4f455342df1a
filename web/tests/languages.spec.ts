// Each language is a download of its own. Its readers see no English while they wait for it.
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
    await expect(page.locator("main.standby")).toContainText(HANGUL);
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

test("a plain page opens the site in its language, for that tab, until another is chosen", async ({
  page,
  site,
}) => {
  const html = page.locator("html");
  await page.goto(`${site.url}learn/ko/index.html`);
  await expect(page.locator("link[hreflang=en]")).toHaveAttribute("href", /en\/index.html$/);
  await page.getByRole("link", { name: "앱에서 열기" }).click();
  await expect(page).toHaveURL(`${site.url}#/learn`);
  await page.reload();
  await expect(page.getByRole("heading", { name: "하이브 배우기" })).toBeVisible();
  await expect(html).toHaveAttribute("lang", "ko");
  expect(await page.evaluate(() => localStorage["hive.settings"])).toBeUndefined();

  await page.getByRole("button", { name: "설정" }).click();
  await page.getByRole("combobox", { name: "언어" }).selectOption("auto");
  await expect(page.getByRole("dialog")).toContainText("model-written and unreviewed");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Learn Hive" })).toBeVisible();
});

test("the chosen language is asked for before the page's script runs, and no other", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    localStorage["hive.settings"] = JSON.stringify({ version: 1, language: "ko" });
  });
  const asked = () =>
    site.requests.flatMap((path) => /\/([\w-]+\.\w+)-.*json/.exec(path)?.[1] ?? []);
  const parts = ["ko.app", "ko.game", "ko.links"];
  await page.route(/assets\/index-.*\.js/, async (route) => {
    await expect.poll(() => asked().sort()).toEqual(parts);
    await route.continue();
  });
  await page.goto(`${site.url}#/puzzles/abaf13b9`);
  await expect(page.getByRole("status")).toContainText(HANGUL);
  expect(asked().sort()).toEqual(parts);
});

test("a host's plural loads the parser, and the old form is passed over", async ({ host }) => {
  const messages = JSON.stringify({
    "counter.open": "{count, plural, one {# gap} other {# gaps}}",
    "counter.queen": "{color}{color|s|x}",
  });
  const { board, heard } = await host(
    `<hive-board mode="siege" messages='${messages}'></hive-board>`,
  );
  await expect(board).toContainText("6 gaps");
  await expect(board).toContainText("White’s Queen");
  expect(await heard("warning")).toMatchObject([
    { message: expect.stringContaining("“counter.queen”") },
  ]);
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
