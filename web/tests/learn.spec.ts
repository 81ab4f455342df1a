import { STEPS } from "../site/views/learn/steps.ts";
import { expectAccessible } from "./axe.ts";
import { Driver } from "./driver.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { tapOut } from "./learning.ts";

test.use({ ...PHONE, reducedMotion: "reduce", serviceWorkers: "block" });

test("a newcomer wins the tutorial, and goes on to play the computer", async ({ page, site }) => {
  await page.goto(`${site.url}#/learn`);
  await expect(page.locator("hive-board canvas").first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Start the tutorial" }).click();
  const board = new Driver(page, page.locator("hive-board"));
  const coach = page.locator(".learn-coach [aria-live]");

  for (const [index, { name, move }] of STEPS.entries()) {
    await expect(page.getByText(`Step ${index + 1} of`)).toBeVisible();
    if (name === "jump") {
      await tapOut(board, "wA1 -2,1");
      await expect(coach).toContainText("another plan");
      await expect(coach).toContainText("Jump!");
    }
    await tapOut(board, move);
    if (name !== "win") await page.getByRole("button", { name: "Next" }).click();
  }
  await expect(coach).toContainText("You win!");
  expect(await board.root.evaluate(({ state }) => state.ending.winner)).toBe("white");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Play the computer" }).click();
  await expect(page.locator('.seat[data-color="black"]')).toContainText("Computer");
});

test.describe("in Korean, in the dark", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark" });

  test("a reader tries a lesson, and turns every page", async ({ page, site }) => {
    test.slow();
    await page.goto(`${site.url}#/learn/beetle`);
    await expect(page).toHaveTitle("딱정벌레 · 하이브");
    const lesson = new Driver(page, page.locator('hive-board[mode="guide"]'));
    await lesson.button("해 보기").click();
    await lesson.canvas.scrollIntoViewIfNeeded();
    await tapOut(lesson, "wB1 2,0");
    await expect(lesson.root.locator(".guide")).toHaveAttribute("data-outcome", "done");

    const task = page.locator(".learn-task").last();
    const board = new Driver(page, task);
    await task.scrollIntoViewIfNeeded();
    await tapOut(board, "wB1 1,0");
    await expect(task).toContainText("두 차례가 필요합니다");
    await expect(page.locator("pre")).toHaveCount(0);
    await expectAccessible(page);
    await page.goto(`${site.url}#/learn/embed`);
    await expect(page.locator("main")).toContainText('<hive-board mode="try" position="wQ@-1,1');

    await page.goto(`${site.url}#/learn`);
    const links = page.locator(".learn-list a");
    await expect(links.first()).toBeVisible();
    const contents = await links.evaluateAll((all) => all.map(({ hash }) => hash));
    expect(contents.join()).not.toMatch(/embed|differences/);
    await expect(page.locator('a[href="#/learn/embed"]')).toBeVisible();
    await links.first().click();
    for (const id of contents) {
      await expect(page).toHaveURL(new RegExp(`${id}$`));
      await expect(page.getByRole("heading", { level: 2 })).toBeFocused();
      await expect(page.locator("hive-board .placeholder"), id).toHaveCount(0);
      await page.locator(".learn-next").press("Enter");
    }
    await expect(page.getByRole("link", { name: "튜토리얼 시작" })).toBeVisible();
  });
});
