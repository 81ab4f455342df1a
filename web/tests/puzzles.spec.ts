import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "./axe.ts";
import { Driver } from "./driver.ts";
import { expect, PHONE, test } from "./fixtures.ts";

const { puzzles } = JSON.parse(readFileSync("web/features/puzzle/puzzles.json", "utf8"));
const winInTwo = puzzles.find(({ game, moves }) => game === "Base" && moves === 2);

/** Asks for the tile and then the move, and plays it. */
async function followHint(hive, name = "Hint") {
  await hive.button(name).click();
  await expect.poll(async () => (await hive.scene()).selected).toBeTruthy();
  const first = await hive.notice.textContent();
  await hive.button(name).click();
  await expect(hive.notice).not.toHaveText(first);
  const { marks } = await hive.scene();
  await hive.tap(await hive.pointOf(marks.find(({ kind }) => kind === "hint").cell));
}

test("a linked puzzle is failed, solved, saved and exported", async ({ page, site }) => {
  const hive = new Driver(page);
  await page.goto(`${site.url}#/puzzles/${winInTwo.id}`);
  await expect(hive.status).toHaveText(/to move and win in 2$/);
  const start = await hive.tiles();
  await page.getByText("The position as text").click();
  await page.locator(".explorer fieldset button").first().dispatchEvent("click");
  await expect(hive.status).toHaveText(/^Try again/);
  expect(await hive.tiles()).toEqual(start);
  await expect(page.getByText(/^Your puzzle rating is .*−/)).toBeVisible();
  await expect(page.locator(".puzzle-tag[data-result]")).toHaveText(/^Missed/);

  await followHint(hive);
  await expect(hive.status).toHaveText("Right. Now win in 1");
  await followHint(hive);
  await expect(hive.status).toHaveText("Solved!");
  await page.reload();
  await hive.button("Solution").click();
  await expect(hive.status).toHaveText("That is the solution");
  await expect(page.getByText("Your puzzle rating")).toHaveCount(0);

  await page.getByLabel("Expansions").selectOption("Without");
  await hive.button("Next puzzle").click();
  await expect(page).not.toHaveURL(new RegExp(winInTwo.id));
  await hive.button("Solution").click();
  await expect(hive.status).toHaveText("That is the solution");

  await page.reload();
  await page.getByRole("button", { name: /1 of \d+ solved/ }).click();
  // Only the current puzzle's grade starts open.
  const grade = page.locator(".puzzle-grade:has([data-result=helped])");
  if ((await grade.getAttribute("open")) === null) await grade.locator("summary").click();
  await expect(page.getByRole("link", { name: /Solved with help/ })).toHaveCount(1);
  await expect(page.getByRole("link", { name: /Solution seen/ })).toHaveCount(1);
  await expectAccessible(page);

  await page.goto(`${site.url}#/puzzles/nothing`);
  await expect(page.getByText("There is no puzzle at this address.")).toBeAttached();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "My games" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export all" }).click(),
  ]);
  const files = Object.entries(unzipSync(readFileSync(await file.path())));
  const [, keys] = files.find(([name]) => name.includes("/data/keys/"));
  const preferences = Object.fromEntries(JSON.parse(strFromU8(keys)));
  expect(preferences[`hive.puzzles.result.${winInTwo.id}`]).toEqual({
    version: 1,
    result: "helped",
  });
});

test.describe("on a Korean phone with storage blocked", () => {
  test.use({ ...PHONE, locale: "ko-KR", colorScheme: "dark" });

  test("a win in one is solved without the engine, and leads to a harder one", async ({
    page,
    site,
  }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      }),
    );
    const hive = new Driver(page);
    await page.goto(`${site.url}#/puzzles`);
    await expect(hive.status).toHaveText(/1수 안에 이기세요$/);
    await followHint(hive, "힌트");
    await expect(page.locator(".ending")).toContainText("진행 상황을 저장할 수 없습니다");
    await expectAccessible(page);
    await hive.button("더 어렵게").click();
    await expect(page.locator(".puzzle-caption")).toHaveText(/· 쉬움$/);
    await expect(page.locator(".puzzle-progress")).toContainText("0개 해결");
    expect(site.requests.filter((path) => path.includes("engine_bg"))).toEqual([]);
  });
});
