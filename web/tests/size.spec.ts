import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";

const BUDGET = 260_000;

test("the first move needs at most 260,000 bytes, gzipped", async ({ hive, site }) => {
  await hive.tapMove("wS1");
  await hive.type(["bS1 wS1-"]);
  expect(await hive.tiles()).toHaveLength(2);
  const files = new Set(site.requests.map((path) => path.split("/hive/")[1] || "index.html"));
  const sizes = [...files].map((file) => gzipSync(readFileSync(`dist/${file}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`The first move downloads ${total} bytes in ${files.size} files.`);
  expect([...files].some((file) => file.endsWith(".wasm"))).toBe(true);
  expect(total).toBeLessThanOrEqual(BUDGET);
});

const LINKS = JSON.parse(readFileSync("web/tests/released/0.2/links.json", "utf8"));

for (const [door, address] of Object.entries({
  "a review": LINKS.review,
  "a puzzle": "#/puzzles/abaf13b9",
  "a friend's game": LINKS.invitation,
})) {
  test(`a link to ${door} asks for all that it needs before the page's script runs`, async ({
    page,
    site,
  }) => {
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(/assets\/index-.*\.js/, (route) => released.then(() => route.continue()));
    await page.goto(site.url + address, { waitUntil: "commit" });
    await page.locator("link[rel=modulepreload]").first().waitFor({ state: "attached" });
    const named = await page
      .locator("head [href], head [src]")
      .evaluateAll((tags) => tags.map((tag) => new URL(tag.href ?? tag.src).pathname));
    release();
    await expect.poll(async () => (await new Driver(page).tiles()).length).toBeGreaterThan(0);
    const late = site.requests.filter((path) => path.includes("/assets/") && !named.includes(path));
    expect(late).toEqual([]);
  });
}
