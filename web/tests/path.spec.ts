import { readFileSync } from "node:fs";
import { Computer, initSync } from "../generated/engine.js";
import { STEPS } from "../site/views/learn/steps.ts";
import { expectAccessible } from "./axe.ts";
import { Driver } from "./driver.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";
import { tapOut, tutorialOf } from "./learning.ts";
import { askCoach, download, exported, pgn, record, review, sharedLink } from "./reviewing.ts";

initSync({ module: readFileSync("web/generated/engine_bg.wasm") });
const computer = new Computer();
const expansions = { mosquito: false, ladybug: false, pillbug: false };
const RULES = { expansions, opening: "free", repetition: "agreement" };
const DAY_MS = 86_400_000;

/** The engine's lines for White, best first. */
async function think(hive, limits) {
  const tiles = (await hive.scene()).tiles.sort((a, b) => a.level - b.level);
  const stacks = new Map();
  for (const { piece, cell } of tiles) {
    const at = `${cell.q},${cell.r}`;
    stacks.set(at, (stacks.get(at) ?? "") + piece);
  }
  const game = {
    rules: RULES,
    start: [...stacks].map(([at, pile]) => `${pile}@${at}`).join(" "),
    moves: [],
  };
  const thought = computer.start(game, { timeMs: 60_000, ...limits });
  while (!thought.finished) thought.step();
  return { game, lines: thought.analysis().lines };
}

const play = (hive, { piece, to }) => tapOut(hive, `${piece} ${to.q},${to.r}`);
const card = (page) => page.locator(".prompt.ending");
const next = (page) => page.getByRole("button", { name: /^Next: / });

/** Plays White until the game ends, or until `choose` has nothing more to play. */
async function playOn(hive, choose) {
  for (;;) {
    const isOver = () => card(hive.page).count();
    await expect
      .poll(async () => (await isOver()) || (await hive.status.textContent()).startsWith("White"))
      .toBeTruthy();
    const move = !(await isOver()) && (await choose());
    if (!move) return;
    const before = await hive.tiles();
    await play(hive, move);
    await expect.poll(() => hive.tiles()).not.toEqual(before);
  }
}

/** By key, since a quick tap on the card that comes next would count as half of a double tap. */
async function resign(hive) {
  await hive.button("Resign").press("Enter");
  await hive.page.locator(".prompt").getByRole("button", { name: "Resign" }).press("Enter");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new player goes from the tutorial through a level and a review to a mistake that returns", async ({
    page,
    site,
    browser,
  }) => {
    test.slow();
    await page.addInitScript((step) => {
      if (location.host) localStorage["hive.tutorial"] ??= JSON.stringify({ version: 1, step });
    }, STEPS.at(-1).name);
    await page.goto(`${site.url}#/learn/tutorial`);
    const tutorial = tutorialOf(page);
    await tapOut(tutorial.board, STEPS.at(-1).move);
    await tutorial.button("Play the computer").tap();

    const hive = new Driver(page);
    await expect(page.getByText("Computer, level 1")).toBeVisible();
    await playOn(hive, async () => (await think(hive, { nodes: 20_000 })).lines[0].moves[0]);
    await expect(card(page)).toContainText(/You win.*Your rating is about \d+ \(\+\d+\)/s);
    await expectAccessible(page);
    await hive.button("New game").first().tap();
    await expect(page.getByRole("radio", { name: "2", exact: true })).toBeChecked();
    await expect(page.getByRole("radio", { name: "1 ✓" })).toBeAttached();
    await page.keyboard.press("Escape");
    await hive.button("Next: beat level 2").tap();
    await expect(page.getByText("Computer, level 2")).toBeVisible();

    let hasErred = false;
    await playOn(hive, async () => {
      if (hasErred) return undefined;
      const { game, lines } = await think(hive, { nodes: 3000, lines: 200 });
      const worst = lines.at(-1).moves[0];
      hasErred = ["mistake", "blunder"].includes(
        computer.judge(game, worst, { timeMs: 60_000 }).verdict,
      );
      // A level game has the most to lose.
      const level = lines.findLast(({ evaluation }) => evaluation.white > 0.6) ?? lines[0];
      return hasErred ? worst : level.moves[0];
    });
    if (!(await card(page).count())) await resign(hive);
    await expect(card(page)).toContainText(/Your rating is about \d+ \(−\d+\)/);
    await card(page).locator(".primary", { hasText: "Review my game" }).tap();

    const coach = page.getByRole("region", { name: "Game review" });
    const moments = coach.getByRole("group", { name: "Key moments" }).getByRole("button");
    await expect(moments.first()).toBeVisible({ timeout: 60_000 });
    await expect(coach).toContainText(/White\s*\d+% accurate/);
    await expect(moments.filter({ hasText: "Black" })).toHaveCount(0);
    await expect(coach.locator(".story p")).toContainText(/decided/);
    await moments.first().tap();
    const marked = await hive.tiles();
    await hive.button("Why?").tap();
    await expect.poll(() => hive.tiles()).not.toEqual(marked);
    await expectAccessible(page);
    await hive.button("Back to the game").tap();
    await expect.poll(() => hive.tiles()).toEqual(marked);

    // A new visit does not reopen a finished game.
    await page.evaluate(() => sessionStorage.clear());
    await page.goto("about:blank");
    await page.goto(site.url);
    await expect(next(page)).toHaveText(/retry \d of your mistakes/);
    await next(page).tap();
    await expect(hive.status).toHaveText("White to move: do better than in your game");
    const address = page.url();
    const solve = async (days) => {
      const id = address.split("/").at(-1);
      const stored = await page.evaluate((id) => localStorage[`hive.progress.mistake.${id}`], id);
      await play(hive, JSON.parse(stored).answer);
      await expect(card(page)).toContainText(`It comes back in ${days} days`);
    };
    await solve(2);
    await page.reload();
    await solve(2);
    await page.clock.setSystemTime(Date.now() + 2 * DAY_MS);
    await page.reload();
    await solve(5);

    await page.goto(`${site.url}#/games`);
    const buffer = await download(page, page.getByRole("button", { name: "Export all" }));
    const progressOf = async (tab) => {
      await tab.goto(`${site.url}#/learn`);
      await tab.getByRole("button", { name: "Your progress" }).click();
      await expect(tab.locator(".progress")).toContainText(
        /2 rated games.*Level 1, beaten.*due today/,
      );
      return (await tab.locator(".progress").textContent()).replace(/\d+(?= of \d+ due)/, "");
    };
    const here = await progressOf(page);
    await expectAccessible(page);
    const elsewhere = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
    await elsewhere.goto(`${site.url}#/games`);
    await elsewhere
      .locator("input[type=file]")
      .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
    await expect(
      elsewhere.getByText("Computer, level 2").filter({ visible: true }).first(),
    ).toBeVisible();
    expect(await progressOf(elsewhere)).toBe(here);
    await elsewhere.context().close();
  });

  test("a hint or a take-back leaves a game unrated, also after a reload", async ({
    hive,
    page,
  }) => {
    await hive.newGame("Classic", async (dialog) => {
      await dialog.getByRole("radio", { name: "Computer" }).check();
      await dialog.getByLabel("Match my strength").check();
    });
    await expect(page.getByText("Computer, level 1.5")).toBeVisible();
    const oneMove = async () => {
      await expect(hive.status).toHaveText(/^White/);
      await tapOut(hive, "wG1 0,0");
      await expect.poll(() => hive.tiles()).toHaveLength(2);
    };
    await oneMove();
    await resign(hive);
    await expect(card(page)).toContainText(/Your rating is about \d+ \(−/);
    await hive.button("Undo").tap();
    await resign(hive);
    await expect(card(page)).toContainText("Not rated");

    await hive.button("Rematch").tap();
    await expect.poll(() => hive.tiles()).toHaveLength(1);
    await expect(page.getByText("Computer, level 1.5")).toBeVisible();
    await hive.button("Hint").tap();
    await expect(hive.notice).toHaveText(/^Try /);
    await page.reload();
    await resign(hive);
    await expect(card(page)).toContainText("Not rated");
  });

  test("a course exercise takes any move that does the job, and the chapter is ticked", async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#/learn/pins`);
    const [pin, bridge] = [0, 1].map((place) => page.locator(".learn-task").nth(place));
    const attempt = async (task, move, outcome) => {
      await task.scrollIntoViewIfNeeded();
      await tapOut(new Driver(page, task), move);
      await expect(task).toHaveAttribute("data-outcome", outcome);
    };
    await attempt(pin, "wA1 0,-1", "missed");
    await pin.getByRole("button", { name: "Undo" }).tap();
    await attempt(pin, "wA1 3,1", "done");
    await attempt(bridge, "wG1 -1,1", "done");
    await expectAccessible(page);
    await page.goto(`${site.url}#/learn`);
    await page.reload();
    await expect(page.getByRole("img", { name: "Done" })).toHaveCount(1);
    await expect(page.getByRole("link", { name: /^Pins and joints.*Done/ })).toBeVisible();
  });
});

test("a defence refutes a wrong move, takes the only one, and is rated once", async ({
  page,
  site,
}) => {
  const { puzzles } = JSON.parse(readFileSync("web/features/puzzle/puzzles.json", "utf8"));
  const { id, answer } = puzzles.find(({ goal, moves }) => goal === "defend" && moves === 1);
  const hive = new Driver(page);
  await page.goto(`${site.url}#/puzzles/${id}`);
  await expect(hive.status).toHaveText(/to move and survive$/);
  await page.getByText("The position as text").click();
  await page.locator(".explorer fieldset button").last().dispatchEvent("click");
  await expect(hive.status).toHaveText("That loses by force");
  await expect(hive.status).toHaveText(/^Try again/);
  await hive.tap(await hive.pointOfPiece(answer.piece));
  await hive.tap(await hive.pointOf(answer.to));
  await expect(card(page)).toContainText(/Solved!.*Your puzzle rating is about \d+ \([−+]\d+\)/s);

  await page.getByLabel("Theme").selectOption("Throw");
  await expect(page).not.toHaveURL(new RegExp(id));
  expect(puzzles.find((each) => page.url().endsWith(each.id)).themes).toContain("throw");
  await page.getByRole("link", { name: "Daily puzzle" }).click();
  await expect(page.getByRole("heading", { name: "Daily puzzle" })).toBeVisible();
  await hive.button("Your progress").click();
  await expect(page.locator(".progress")).toContainText("1 puzzle");
});

test.describe("in Review", () => {
  const MISSED_WIN = [...BLACK_WINS.slice(0, -1), "bG1 bQ/"];

  test("a sign travels by link, and the coach's review by file", async ({ hive, page }) => {
    await review(page, pgn(MISSED_WIN));
    await page.keyboard.press("ArrowLeft");
    await hive.button("Comment").click();
    await hive.button("!? Interesting").click();
    await page.goto(await sharedLink(page));
    await page.reload();
    expect(await exported(page)).toMatch(/\n11\. .*!\?\n12\. /);

    await askCoach(hive);
    const reviewed = await exported(page);
    expect(reviewed).toMatch(/\n12\. .*\?\n\{ Missed win\. Black had a win in 1\..*\}\n\( 12\. /);
    expect(reviewed).toMatch(/\n11\. .*!\?\n/);
    const plain = await exported(page, () => page.getByLabel("With the coach’s review").uncheck());
    expect(plain).not.toContain("Missed win");

    // The better move is not drawn on the position of a move that the mouse rests on.
    await page.keyboard.press("End");
    const arrows = async () => (await hive.scene()).arrows ?? [];
    await expect.poll(arrows).toHaveLength(1);
    await record(page).getByRole("button", { name: /wQ/ }).first().hover();
    await expect.poll(arrows).toHaveLength(0);
  });

  test("analysis has up to five lines, and the computer plays on from any move", async ({
    hive,
    page,
  }) => {
    await review(page, pgn(MISSED_WIN));
    for (const _ of [1, 2, 3, 4]) await page.keyboard.press("ArrowLeft");
    await page.getByLabel("Analysis").check();
    await page.getByText("Lines and time").click();
    await page.getByRole("radio", { name: "5" }).check();
    await page.getByLabel("No time limit").check();
    await expect(
      page.getByRole("list", { name: "The best lines" }).getByRole("listitem"),
    ).toHaveCount(5);

    const tiles = await hive.tiles();
    await hive.button("Play on").click();
    await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
    await expect(page.getByText("Computer, level 1")).toBeVisible();
    expect(await hive.tiles()).toEqual(tiles);
    await hive.button("Resign").click();
    await page.locator(".prompt").getByRole("button", { name: "Resign" }).click();
    await expect(card(page)).not.toContainText("rating");
  });
});
