import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Driver } from "./driver.ts";
import { cached, expect, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";

test.use({ serviceWorkers: "allow" });

const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const { installing } = registration;
    while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 20));
  });

/** A copy of the build with another stylesheet, which the old release's files do not name. */
function nextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const [, sheet] = /href="\.\/(assets\/index-[^"]+\.css)"/.exec(html);
  renameSync(join(folder, sheet), join(folder, "assets/next.css"));
  writeFileSync(join(folder, "index.html"), html.replace(sheet, "assets/next.css"));
  execFileSync(process.execPath, ["--import=tsx", "scripts/service-worker.ts", folder]);
  return sheet;
}

test("half a game, the server stopped, a reload, and the game finished", async ({
  hive,
  page,
  site,
}) => {
  await hive.type(BLACK_WINS.slice(0, 6));
  await cached(page);
  const { installabilityErrors } = await hive.devtools("Page.getInstallabilityErrors");
  // Playwright's contexts are private windows, in which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await site.stop();
  await page.reload();
  await hive.type(BLACK_WINS.slice(6));
  await expect(hive.status).toHaveText(/^Black wins/);

  for (const view of ["Learn", "Puzzles", "Review", "Notations", "Editor", "My games"]) {
    const link = page.getByRole("banner").getByRole("link", { name: view });
    if (!(await link.count())) await page.getByText("Tools", { exact: true }).click();
    await link.click();
    await expect(page.locator("main > :is(.page, .workspace)").first()).toBeVisible();
    await expect(page.locator(".standby")).toHaveCount(0);
  }
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await hive.button("Rematch").click();
  await hive.button("Hint").click();
  await expect(hive.notice).toBeVisible();
});

test.describe("a Korean reader", () => {
  test.use({ locale: "ko-KR" });

  test("stores Korean alone, reads it offline, and drops it for English", async ({
    hive,
    page,
    site,
  }) => {
    const stored = () =>
      page.evaluate(async () => {
        const files = await (await caches.open((await caches.keys())[0])).keys();
        return [
          ...new Set(
            files.flatMap(({ url }) => /assets\/([\w-]+)\.[\w-]+\.json/.exec(url)?.[1] ?? []),
          ),
        ];
      });
    await cached(page);
    expect(await stored()).toEqual(["ko"]);
    await site.stop();
    await page.goto(`${site.url}#/learn`);
    await page.reload();
    await expect(page.getByRole("heading", { name: "하이브 배우기" })).toBeVisible();
    await hive.button("설정").click();
    await page.getByRole("combobox", { name: "언어" }).selectOption("en");
    await expect.poll(stored).toEqual([]);
  });
});

test("an update waits during a game, and mixes no files", async ({ hive, page, site }, info) => {
  await hive.type(BLACK_WINS.slice(0, 4));
  await cached(page);
  const oldSheet = nextRelease(info.outputPath("next"));
  site.root = info.outputPath("next");

  site.pages["/games/hive/assets/next.css"] = "half uploaded";
  await checkForUpdate(page);
  await expect(hive.button("Update")).toBeHidden();
  site.pages = {};
  await checkForUpdate(page);
  await expect(hive.button("Update")).toBeVisible();

  const bystander = await page.context().newPage();
  await bystander.goto(site.url);
  await expect(bystander.locator(`link[href$="${oldSheet}"]`)).toHaveCount(1);
  await hive.type(BLACK_WINS.slice(4, 8));
  await hive.button("Update").click();
  await expect(page.locator('link[href$="next.css"]')).toHaveCount(1);
  await hive.type(BLACK_WINS.slice(8));
  await expect(hive.status).toHaveText(/^Black wins/);

  await expect(new Driver(bystander).status).toHaveText(/^Black wins/);
  await expect(bystander.locator(`link[href$="${oldSheet}"]`)).toHaveCount(1);
  expect(await bystander.evaluate(async (path) => (await fetch(path)).ok, oldSheet)).toBe(true);
});
