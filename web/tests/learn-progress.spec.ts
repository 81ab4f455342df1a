// Learn and the next step say only what the reader has done.
import { LESSONS } from "../features/guide/lessons.ts";
import { Driver } from "./driver.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { tapOut } from "./learning.ts";

test.use(PHONE);

const ticks = (within) => within.getByRole("img", { name: "Done" });

test("Show me and Next earn no tick, and a bug's lesson does", async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/passing`);
  await page.getByRole("button", { name: "Show me" }).tap();
  await expect(page.locator(".learn-answer")).toContainText("Black passes");
  await expect(ticks(page)).toHaveCount(0);
  await page.locator(".learn-next").tap();

  await page.goto(`${site.url}#/learn/ant`);
  const lesson = new Driver(page, page.locator('hive-board[mode="guide"]'));
  for (const { move } of LESSONS.ant.tasks) {
    await lesson.root.locator(".guide-steps .primary").press("Enter");
    await lesson.canvas.scrollIntoViewIfNeeded();
    await tapOut(lesson, move);
  }
  await expect(ticks(page.locator("figcaption"))).toHaveCount(1);

  await page.goto(`${site.url}#/learn`);
  await expect(page.getByRole("link", { name: /^Passing.*Read$/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Soldier Ant.*Done$/ })).toBeVisible();
  await expect(ticks(page)).toHaveCount(1);
});

test("a course game outlasts a reload and another page, and can still be undone", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/learn/pins`);
  const game = new Driver(page, page.locator(".learn-game hive-board"));
  const state = () => game.root.evaluate((board) => board.state);
  await game.canvas.scrollIntoViewIfNeeded();
  const start = await state();
  await game.root.evaluate((board) => board.play(board.legalMoves()[0]));
  await expect.poll(async () => (await state()).ply).toBe(start.ply + 2);
  const reached = await state();
  await page.locator(".learn-next").tap();
  await page.goBack();
  await expect.poll(state).toEqual(reached);
  await page.reload();
  await expect.poll(state).toEqual(reached);
  await game.button("Undo").tap();
  await page.reload();
  await expect.poll(state).toEqual(start);
});

test("the next step passes over a game that is gone, and reading solves no chapter", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const lost = { id: "gone", player: "white", level: 1, matched: false, score: 0, rated: true };
    localStorage["hive.progress.game.1"] = JSON.stringify({ version: 1, time: 2, ...lost });
    localStorage["hive.progress.done.pins"] = JSON.stringify({ version: 1, time: 1 });
  });
  await page.goto(site.url);
  await expect(page.getByRole("button", { name: /^Next: / })).toHaveText(/^Next: read/);
  await page.getByRole("button", { name: "Your progress" }).tap();
  await expect(page.locator(".progress")).toContainText("0 of 11 chapters");
});

test("Learn's downloads keep their names", async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/embed`);
  const names = [];
  for (const name of ["Download the kit", "WordPress plugin"]) {
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name }).tap();
    names.push((await download).suggestedFilename());
  }
  expect(names).toEqual(["hive-kit.zip", "hive-wordpress.zip"]);
});

test("a plain page judges its exercises", async ({ page, site }) => {
  await page.goto(`${site.url}learn/en/pins.html`);
  const task = page.locator("figure").nth(1);
  const board = new Driver(page, task);
  const said = () => task.innerText();
  await task.scrollIntoViewIfNeeded();
  await tapOut(board, "wA1 0,-1");
  await expect.poll(said).toContain("That is not the answer");
  await board.button("Undo").tap();
  await tapOut(board, "wA1 3,1");
  await expect(task.locator(".paper-right")).toBeVisible();
  expect(await said()).not.toContain("That is not the answer");
  await board.button("Show me").tap();
  expect(await board.tiles()).toContain("wA1@1,2,0");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a caption lies by its picture, and an answer is a picture too", async ({ page, site }) => {
    await page.goto(`${site.url}learn/en/beetle.html`);
    const lesson = page.locator("figure").first();
    const picture = await lesson.locator("svg").boundingBox();
    const caption = await lesson.locator("figcaption").boundingBox();
    expect(caption.y - picture.y - picture.height).toBeLessThan(20);
    await page.locator("summary").first().tap();
    await expect(page.locator("details[open] svg")).toBeVisible();
  });

  test("the rule book speaks of no screen, and does not call a No legal", async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}learn/en/book.html`);
    const text = await page.locator("main").innerText();
    expect(text).not.toMatch(/\b(tap|drag|step through|this (site|board))\b/i);
    expect(text).not.toContain("Legal.");
  });
});
