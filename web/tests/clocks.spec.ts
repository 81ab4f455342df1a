import { storedGames } from "./database.ts";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";
import { frozenTime, timedGame } from "./time.ts";

const open = (page, name) => page.getByRole("link", { name, exact: true }).click();
const clockOf = (page, color) => page.locator(`.seat[data-color="${color}"] .clock`);
const paused = (page) => page.getByText("The clocks are paused.");
const plies = (page) => page.locator(".move-list .move");
/** Longer than the page takes to notice a fallen flag. */
const linger = (page) => page.clock.runFor(1500);

async function newTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await expect(page.locator(".standby")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "New game" }).first()).toBeEnabled();
  return new Driver(page);
}

/** Returns a function that lets the engine's download through. */
async function holdEngine(context) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**/engine_bg*", (route) => released.then(() => route.continue()));
  return release;
}

test("the computer is not charged for a slow download or for sleep", async ({
  hive,
  page,
  context,
}) => {
  const sleep = await frozenTime(page);
  const release = await holdEngine(context);
  await timedGame(hive, { computer: true });
  await hive.type(["wS1"]);
  await sleep(90);
  await linger(page);
  await expect(clockOf(page, "black")).toHaveText("1:00");
  release();
  await expect(plies(page)).toHaveCount(2);
  await expect.poll(async () => (await storedGames(page))[0].clock.black).toBeLessThan(60_000);
  expect((await storedGames(page))[0].clock.black).toBeGreaterThanOrEqual(58_000);
});

for (const computer of [true, false]) {
  test(`${computer ? "the computer" : "a person"} does not lose on time when only a tab on Puzzles is left`, async ({
    hive,
    page,
    context,
    site,
  }) => {
    const sleep = await frozenTime(page);
    const release = await holdEngine(context);
    await timedGame(hive, { computer });
    await hive.type(["wS1"]);
    const other = await newTab(context, `${site.url}#/puzzles`);
    await page.close();
    await sleep(90);
    await linger(other.page);
    release();
    await open(other.page, "Play");
    if (computer) await expect(plies(other.page)).toHaveCount(2);
    else await expect(paused(other.page)).toBeVisible();
    await expect(other.status).toHaveText(/to move/);
  });
}

test("a clock stops while another view is open", async ({ hive, page }) => {
  const sleep = await frozenTime(page);
  await timedGame(hive);
  await hive.type(BLACK_WINS.slice(0, 2));
  await sleep(10);
  await open(page, "My games");
  await expect(hive.button("Resume")).toBeVisible();
  await sleep(90);
  await linger(page);
  await hive.button("Resume").click();
  await expect(paused(page)).toBeVisible();
  await expect(clockOf(page, "white")).toHaveText("0:50");
});

test("a clock stops while its game is deleted, in every tab", async ({
  hive,
  page,
  context,
  site,
}) => {
  const sleep = await frozenTime(page);
  await timedGame(hive);
  await hive.type(BLACK_WINS.slice(0, 2));
  const other = await newTab(context, `${site.url}#/games`);
  await other.button(/^Delete/).click();
  await expect(paused(page)).toBeVisible();
  await sleep(30);
  await linger(page);
  expect(await storedGames(page)).toEqual([]);
  await other.button(/^Undo/).click();
  await other.button("Resume").click();
  await expect(paused(other.page)).toBeVisible();
  await expect(clockOf(other.page, "white")).toHaveText("1:00");
});

test("a second tab shows the true time after a long think", async ({
  hive,
  page,
  context,
  site,
}) => {
  const sleep = await frozenTime(page);
  await timedGame(hive, { minutes: 5 });
  await hive.type(BLACK_WINS.slice(0, 2));
  await sleep(180);
  await expect.poll(async () => (await storedGames(page))[0].clock.white).toBe(120_000);
  const other = await newTab(context, site.url);
  await expect(clockOf(other.page, "white")).toHaveText("2:00");
  await expect(paused(other.page)).toBeHidden();
});

test("a tab that missed a move does not call the flag", async ({ hive, page, context, site }) => {
  const sleep = await frozenTime(page);
  await timedGame(hive);
  await hive.type(BLACK_WINS.slice(0, 2));
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const other = await newTab(context, site.url);
  await sleep(40);
  await other.type([BLACK_WINS[2]]);
  await expect.poll(async () => (await storedGames(page))[0].pgn).toContain(BLACK_WINS[2]);
  await sleep(40);
  await expect(plies(page)).toHaveCount(3);
  await expect(hive.status).toHaveText("Black to move");
  expect(await storedGames(page)).toHaveLength(1);
});

test("take-backs earn no time, and Redo and playing on ask the right player", async ({
  hive,
  page,
}) => {
  await frozenTime(page);
  await timedGame(hive, { minutes: 5, increment: 30 });
  await hive.type(BLACK_WINS.slice(0, 2));
  for (const _ of [1, 2, 3]) {
    await hive.type([BLACK_WINS[2]]);
    await hive.button("Undo").click();
    await hive.button("Accept").click();
  }
  await expect.soft(clockOf(page, "white")).toHaveText("5:00");

  const prompt = page.locator(".prompt");
  await hive.button("Redo").click();
  await expect(prompt).toContainText("White, play the move that you took back?");
  await expect(plies(page)).toHaveCount(2);
  await prompt.getByRole("button", { name: "Redo" }).click();
  await expect(clockOf(page, "white")).toHaveText("5:30");

  await hive.button("Resign").click();
  await hive.answer("Black");
  await hive.button("Undo").click();
  await expect(prompt).toContainText("Black asks to take back the resignation.");
});
