// Seeded random walks in two tabs, each checked against a model of what the reader has done.
import { STEPS } from "../site/views/learn/steps.ts";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { answersTo, PRAISE, tapOut, tutorialOf, WINS_IN_ONE } from "./learning.ts";
import { seeded } from "./seeded.ts";

const LENGTH = 45;

test.use({ hasTouch: true });

function picker() {
  const random = seeded(Number(process.env.WALK_SEED ?? 7));
  return (items) => items[Math.floor(random() * items.length)];
}

/** The device sleeps for an hour, and then every timer that is due fires at once. */
function sleep(page) {
  return page.clock.fastForward("01:00:00");
}

test("the tutorial skips no step, ticks no wrong move, and loses no progress", async ({
  context,
  site,
}) => {
  test.slow();
  const pick = picker();
  await context.clock.install();
  const open = async (index) => {
    const page = await context.newPage();
    await page.goto(`${site.url}#/learn/tutorial`);
    const tab = { page, ...tutorialOf(page), index, done: false };
    await tab.expectStep(index + 1);
    return tab;
  };
  const tabs = [await open(0), await open(0)];
  let furthest = 0;
  const turnTo = (tab, index) => Object.assign(tab, { index, done: false });
  const press = (tab, name) => tab.button(name)[pick(["click", "dblclick"])]();

  const advance = async (tab) => {
    if (!tab.done) {
      await pick([() => press(tab, "Show me"), () => tapOut(tab.board, STEPS[tab.index].move)])();
      tab.done = true;
    } else if (tab.index < STEPS.length - 1) {
      await press(tab, "Next");
      turnTo(tab, tab.index + 1);
    }
  };
  const stray = async (tab) => {
    if (tab.done) return;
    const moves = await tab.board.root.evaluate((element) => element.legalMoves());
    const wrong = pick(moves.filter(({ piece }) => !STEPS[tab.index].move.startsWith(piece)));
    if (!wrong) return;
    await tab.board.root.evaluate((element, move) => element.play(move), wrong);
    await tab.board.tap(await tab.board.pointOf(pick((await tab.board.scene()).tiles).cell));
    await sleep(tab.page);
  };
  const actions = [
    ...Array(8).fill(advance),
    stray,
    stray,
    ({ page }) => sleep(page),
    async (tab) => {
      if (tab.index === 0) return;
      await tab.button("Previous").click();
      turnTo(tab, tab.index - 1);
    },
    (tab) => tab.page.reload().then(() => turnTo(tab, tab.index)),
    async (tab) => {
      await tab.page.getByRole("link", { name: "Contents" }).click();
      await expect(tab.page.getByText("Learn Hive")).toBeVisible();
      await tab.page.goBack();
      turnTo(tab, tab.index);
    },
  ];

  for (let count = 0; count < LENGTH; count++) {
    const tab = pick([tabs[0], ...tabs]);
    await tab.page.bringToFront();
    await pick(actions)(tab);
    furthest = Math.max(furthest, tab.index);
    await tab.expectStep(tab.index + 1);
    await expect(tab.coach).toHaveAttribute("data-outcome", tab.done ? "done" : "open");
    if (tab.done) continue;
    const plies = 2 * STEPS.slice(0, tab.index).filter(({ reply }) => reply).length;
    await expect.poll(() => tab.board.root.evaluate(({ state }) => state?.ply)).toBe(plies);
  }
  expect(furthest).toBeGreaterThan(3);
  await open(furthest);
});

test("puzzles keep every result, and praise only a first try", async ({ context, site }) => {
  test.slow();
  const pick = picker();
  await context.clock.install();
  const puzzles = [];
  for (const puzzle of WINS_IN_ONE.slice(0, 10)) {
    puzzles.push({ id: puzzle.id, ...(await answersTo(puzzle)), spent: false, result: undefined });
  }
  const visit = async (tab, puzzle) => {
    await tab.page.goto(`${site.url}#/puzzles/${puzzle.id}`);
    await expect(tab.hive.status).toHaveText(/to move and win in 1$/);
    return Object.assign(tab, { puzzle, over: false });
  };
  const tabs = [];
  for (const page of [await context.newPage(), await context.newPage()]) {
    tabs.push(await visit({ page, hive: new Driver(page) }, puzzles[0]));
  }
  const press = (tab, name) => tab.hive.button(name)[pick(["click", "dblclick"])]();
  const leave = (tab) => visit(tab, pick(puzzles.filter((other) => other !== tab.puzzle)));
  const praised = new Set();

  const solve = async (tab) => {
    const { puzzle, hive, page } = tab;
    await hive.type([puzzle.right]);
    await expect(hive.status).toHaveText("Solved!");
    await expect(page.getByText(PRAISE)).toHaveCount(puzzle.spent ? 0 : 1);
    praised.add(!puzzle.spent);
    if (puzzle.result !== "solved") puzzle.result = puzzle.spent ? "helped" : "solved";
    puzzle.spent = tab.over = true;
  };
  const actions = [
    solve,
    solve,
    solve,
    leave,
    async (tab) => {
      await press(tab, "Hint");
      tab.puzzle.spent = true;
    },
    async ({ hive, puzzle, page }) => {
      await hive.type([puzzle.wrong]);
      await sleep(page);
      await expect(hive.status).toHaveText(/^Try again/);
      puzzle.failed ||= !puzzle.spent;
      puzzle.spent = true;
    },
    async (tab) => {
      await press(tab, "Solution");
      await expect(tab.hive.status).toHaveText("That is the solution");
      tab.puzzle.result ??= "seen";
      tab.puzzle.spent = tab.over = true;
    },
    (tab) => press(tab, "Restart"),
    ({ page }) => page.reload(),
    ({ page }) => sleep(page),
  ];

  for (let count = 0; count < LENGTH; count++) {
    const tab = pick(tabs);
    await tab.page.bringToFront();
    await (tab.over ? leave : pick(actions))(tab);
    await expect(tab.hive.canvas).toBeVisible();
    const stored = () =>
      tab.page.evaluate(
        (all) =>
          all.map(({ id }) => JSON.parse(localStorage[`hive.puzzles.result.${id}`] ?? "{}").result),
        puzzles,
      );
    await expect.poll(stored, `step ${count}`).toEqual(puzzles.map(({ result }) => result));
    const result = tab.puzzle.result ?? (tab.puzzle.failed && "failed");
    const tag = tab.page.locator(`.puzzle-tag[data-result${result ? `="${result}"` : ""}]`);
    await expect(tag).toHaveCount(result ? 1 : 0);
  }
  expect(praised.size, "both kinds of solve were met").toBe(2);
});
