// Lessons and puzzles off the happy path.
import { STEPS } from "../site/views/learn/steps.ts";
import { Driver } from "./driver.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { answersTo, PRAISE, tapOut, tutorialOf, WIN_IN_TWO, WINS_IN_ONE } from "./learning.ts";
import { pauseTimers } from "./time.ts";

test.use(PHONE);

async function openTutorial(page, site, number) {
  await page.goto(`${site.url}#/learn/tutorial`);
  const tutorial = tutorialOf(page);
  for (let step = 1; step < number; step++) {
    await expect(tutorial.board.canvas).toBeVisible();
    await tutorial.button("Show me").click();
    await tutorial.button("Next").click();
    await tutorial.expectStep(step + 1);
  }
  return tutorial;
}

test("the tutorial keeps its step, and a double tap skips none", async ({ page, site }) => {
  const { board, coach, button, expectStep } = await openTutorial(page, site, 3);
  await button("Show me").dblclick();
  await expect(coach).toHaveAttribute("data-outcome", "done");
  await expectStep(3);
  await button("Next").dblclick();
  await expectStep(4);
  await expect(coach).toHaveAttribute("data-outcome", "open");
  const tiles = await board.tiles();
  await page.reload();
  await expectStep(4);
  expect(await board.tiles()).toEqual(tiles);
  const other = await page.context().newPage();
  await other.goto(`${site.url}#/learn`);
  await other.getByRole("link", { name: "Continue the tutorial" }).click();
  await tutorialOf(other).expectStep(4);
});

test("a refusal after a wrong move does not finish a step", async ({ page, site }) => {
  const { board, coach, button } = await openTutorial(page, site, 5);
  await pauseTimers(page);
  await board.root.evaluate((element) => element.play({ piece: "wG1", to: { q: 3, r: 0 } }));
  const queen = await board.canvas.evaluate((canvas) =>
    canvas[Symbol.for("hive.board")].pointOf({ q: 2, r: 0 }),
  );
  await board.tap(queen, "touch");
  await expect(board.notice).toContainText("split the hive");
  await expect(coach).toHaveAttribute("data-outcome", "missed");
  await page.clock.resume();
  await expect(coach).toHaveAttribute("data-outcome", "open");
  await button("Show me").click();
  await expect(board.notice).toContainText("split the hive");
  await button("Next").click();
  await tapOut(board, STEPS[5].move);
  await expect(coach).toHaveAttribute("data-outcome", "done");
});

test("the last step speaks of no mark", async ({ page, site }) => {
  const { board, coach } = await openTutorial(page, site, STEPS.length);
  await pauseTimers(page);
  await board.root.evaluate((element) => element.play({ piece: "wB1", to: { q: 3, r: 0 } }));
  await expect(coach.locator("[aria-live]")).toHaveText(/^That is legal, but it does not win\./);
});

test("a win is kept the moment it shows", async ({ page, site }) => {
  const { board, coach } = await openTutorial(page, site, STEPS.length);
  await expect(board.canvas).toBeVisible();
  await pauseTimers(page);
  await board.root.evaluate((element) => element.play({ piece: "wB1", to: { q: 1, r: 1 } }));
  await expect(coach).toHaveAttribute("data-outcome", "done");
  const other = await page.context().newPage();
  await page.close();
  await other.clock.resume();
  await other.goto(`${site.url}#/learn`);
  await expect(other.getByRole("button", { name: "Your progress" })).toBeVisible();
  await expect(other.getByRole("link", { name: "Play it again" })).toBeVisible();
});

test("a task takes what its text asks, and Show me shows a refusal", async ({ page, site }) => {
  const taskAt = async (chapter, text) => {
    await page.goto(`${site.url}#/learn/${chapter}`);
    const task = page.locator(".learn-task", { hasText: text });
    await task.scrollIntoViewIfNeeded();
    return [task, new Driver(page, task)];
  };
  const [beside, first] = await taskAt("placing", "right beside her");
  await tapOut(first, "wA1 3,-1");
  await expect(beside).toHaveAttribute("data-outcome", "done");

  const [touch, second] = await taskAt("questions", "Not after your first tile");
  await tapOut(second, "wA1 0,1");
  await expect(second.notice).toContainText("may not touch");
  await expect(touch).toHaveAttribute("data-outcome", "open");

  const [gate, third] = await taskAt("freedom-to-move", "Try to slide in");
  await third.button("Show me").click();
  await expect(third.notice).toContainText("too narrow");
  expect((await third.scene()).marks.map(({ kind }) => kind)).toContain("gate");
  await expect(gate).toHaveAttribute("data-outcome", "shown");
  // The Ant is still picked up.
  await third.tap(await third.pointOf({ q: 1, r: 0 }), "touch");
  await expect(gate).toHaveAttribute("data-outcome", "done");
});

test("a double tap in a bug's lesson skips no task", async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/ant`);
  await page.getByRole("button", { name: "Try it" }).dblclick();
  await expect(page.locator(".guide-title")).toContainText("1 of 3");
});

test("Back, Forward and a reload keep the reader's place", async ({ page, site }) => {
  const top = () => page.locator("main").evaluate((main) => Math.round(main.scrollTop));
  const scrollTo = (y) =>
    page.locator("main").evaluate((main, y) => {
      main.scrollTo(0, y);
      return new Promise((done) => main.addEventListener("scroll", () => done()));
    }, y);
  await page.goto(`${site.url}#/learn`);
  const link = page.locator('a[href="#/learn/questions"]');
  await link.scrollIntoViewIfNeeded();
  await scrollTo((await top()) - 10);
  const inContents = await top();
  expect(inContents).toBeGreaterThan(300);
  await link.click();
  await expect.poll(top).toBe(0);
  await scrollTo(1500);
  await page.reload();
  await expect.poll(top).toBe(1500);
  await page.goBack();
  await expect.poll(top).toBe(inContents);
  await page.goForward();
  await expect.poll(top).toBe(1500);
  await page.evaluate(() => location.assign("#/puzzles"));
  await expect(page.locator(".puzzle-caption")).toBeVisible();
  await page.goBack();
  await expect.poll(top).toBe(1500);
});

test.describe("a puzzle", () => {
  test.use({ viewport: { width: 1280, height: 800 }, isMobile: false });

  test("is praised only at a first try, whatever happens in between", async ({ page, site }) => {
    const hive = new Driver(page);
    const spoilers = [
      async () => {},
      () => hive.button("Hint").click(),
      ({ wrong }) => hive.type([wrong]),
      () => hive.button("Solution").click(),
    ];
    for (const [index, spoil] of spoilers.entries()) {
      const address = `${site.url}#/puzzles/${WINS_IN_ONE[index].id}`;
      const moves = await answersTo(WINS_IN_ONE[index]);
      await page.goto(address);
      await expect(hive.status).toHaveText(/win in 1$/);
      await spoil(moves);
      if (index % 2) {
        await page.goto(`${site.url}#/puzzles/nothing`);
        await expect(page.getByText("There is no puzzle at this address.")).toBeAttached();
        await page.goto(address);
      } else await page.reload();
      await hive.type([moves.right]);
      await expect(hive.status).toHaveText("Solved!");
      await expect(page.getByText(PRAISE)).toHaveCount(index === 0 ? 1 : 0);
      await expect(page.locator(".puzzle-tag[data-result]")).toHaveAttribute(
        "data-result",
        index === 0 ? "solved" : "helped",
      );
    }
  });

  test("loses its first try to a move that is left before its verdict", async ({ page, site }) => {
    const hive = new Driver(page);
    await page.context().route(/\/worker-/, () => {});
    await page.goto(`${site.url}#/puzzles/${WIN_IN_TWO.id}`);
    await hive.type([(await answersTo(WIN_IN_TWO)).wrong]);
    await expect(hive.status).toContainText("is thinking");
    const spent = () =>
      page.evaluate((id) => `hive.puzzles.tried.${id}` in localStorage, WIN_IN_TWO.id);
    expect(await spent()).toBe(false);
    await page.reload();
    expect(await spent()).toBe(true);
  });
});
