import { movesOf, storedGames } from "./database.ts";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { seeded } from "./seeded.ts";
import { frozenTime, timedGame } from "./time.ts";

const STEPS = 90;
const TIMED_STEPS = 50;
/** A take-back leaves a player this long, whatever it withdraws. */
const LEAST_MS = 5000;

/** Where a line of Standard moves leaves each piece, worked out apart from the page. */
function layOut(moves) {
  const steps = {
    "-X": [-1, 0],
    "\\X": [0, -1],
    "/X": [-1, 1],
    "X-": [1, 0],
    "X/": [1, -1],
    "X\\": [0, 1],
  };
  const cells = new Map();
  for (const [piece, where = ""] of moves
    .filter((move) => move !== "pass")
    .map((move) => move.split(" "))) {
    const [q, r] = cells.get(/\w+/.exec(where)?.[0]) ?? [0, 0];
    const [dq, dr] = steps[where.replace(/\w+/, "X")] ?? [0, 0];
    cells.set(piece, [q + dq, r + dr]);
  }
  return [...cells].map(([piece, cell]) => `${piece}@${cell}`).sort();
}

async function legalMove(hive, pick, dragged) {
  const { page } = hive;
  await page.keyboard.press("Escape");
  const piece = pick((await hive.scene()).movable);
  if (!piece) return;
  const from = await hive.pointOfPiece(piece);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  if (dragged) await page.mouse.move(from.x + 20, from.y + 20);
  else await page.mouse.up();
  const to = await hive.pointOf(pick((await hive.scene()).targets)?.cell ?? { q: 0, r: 0 });
  await page.mouse.move(to.x, to.y);
  if (!dragged) await page.mouse.down();
  await page.mouse.up();
}

test("a random walk never throws, and leaves the board equal to the saved game", async ({
  hive,
  page,
}) => {
  const random = seeded(Number(process.env.WALK_SEED ?? 7));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const anywhere = () => ({ x: 5 + random() * 900, y: 60 + random() * 730 });
  const press = async (name) => {
    const button = hive.button(name).first();
    if ((await button.count()) && (await button.isEnabled())) await button.click();
  };
  const actions = [
    ...Array(7).fill(() => legalMove(hive, pick, false)),
    ...Array(5).fill(() => legalMove(hive, pick, true)),
    () => hive.tap(anywhere()),
    async () => {
      const [from, to] = [anywhere(), anywhere()];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
      await press("Fit the hive");
    },
    () => press("Undo"),
    () => press("Undo"),
    () => press("Redo"),
    async () => {
      await press("Step back");
      await hive.tap(anywhere());
      await press("Back to the game");
    },
    async () => {
      await press("Offer a draw");
      await press(pick(["White", "Black"]));
      await press("Decline");
    },
    async () => {
      await hive.button("Settings").click();
      await page.getByLabel(pick(["Flat", "Pointy", "Dark", "Light", "Monochrome"])).check();
      await page.keyboard.press("Escape");
    },
    () => (random() < 0.3 ? hive.newGame(pick(["Classic", "Ultimate"])) : page.reload()),
  ];

  await hive.newGame("Ultimate");
  let longest = 0;
  for (let step = 0; step < STEPS; step++) {
    await pick(actions)();
    await expect(async () => {
      const id = await page.evaluate(() => JSON.parse(sessionStorage["hive.current"]).id);
      const moves = movesOf((await storedGames(page)).find((game) => game.id === id));
      const shown = (await hive.tiles()).map((tile) => tile.replace(/,\d$/, ""));
      expect(shown, `step ${step}`).toEqual(layOut(moves));
      longest = Math.max(longest, moves.length);
    }).toPass({ intervals: [20], timeout: 15_000 });
  }
  expect(longest).toBeGreaterThan(10);
});

/** Holds that a stored game has lost no move that Redo lacks, and gained no unearned time. */
function expectFairChange(before, after) {
  const [was, now] = [movesOf(before), movesOf(after)];
  const kept = was.filter((move, ply) => move === now[ply]).length;
  if (kept < was.length) {
    expect(now).toEqual(was.slice(0, kept));
    const redoable = after.undone.slice(before.undone.length).map(({ piece }) => piece);
    const lost = was.slice(kept).filter((move) => move !== "pass");
    expect(redoable.reverse()).toEqual(lost.map((move) => move.split(" ")[0]));
  }
  for (const color of ["white", "black"]) {
    // The game's first move is made before the clock starts.
    const earned = (moves) =>
      moves.slice(1).filter((move) => move[0] === color[0]).length * after.clock.increment;
    const change = earned(now) - earned(was);
    const least = change < 0 ? Math.min(before.clock[color], LEAST_MS) : 0;
    expect(after.clock[color], color).toBeLessThanOrEqual(
      Math.max(least, before.clock[color] + change),
    );
    expect(after.clock[color], color).toBeLessThanOrEqual(after.clock.initial + earned(now));
  }
}

for (const computer of [false, true]) {
  test(`a walk with clocks ${computer ? "against the computer" : "between people"} loses nothing and gains no time`, async ({
    hive: first,
    page,
    context,
    site,
  }) => {
    test.slow();
    const random = seeded(Number(process.env.WALK_SEED ?? 7) + Number(computer));
    const pick = (items) => items[Math.floor(random() * items.length)];
    const sleep = await frozenTime(page);
    /** The first is the one in use. */
    const tabs = [first];
    const currentId = (tab) =>
      tab.page.evaluate(() => JSON.parse(sessionStorage["hive.current"]).id);
    let started = 1;

    const press = async (button) => {
      const clickCount = pick([1, 1, 2]);
      if (!(await button.count()) || !(await button.first().isEnabled())) return false;
      await button.first().click({ clickCount });
      return true;
    };
    const onCard = (name) => tabs[0].page.locator(".prompt").getByRole("button", { name });
    const ask = async (name) => {
      await press(tabs[0].button(name));
      await press(
        onCard(pick([/Accept|Resign|Redo|White/, /Accept|Resign|Redo|Black/, /Decline|Cancel/])),
      );
    };
    const visit = async (name) => {
      await tabs[0].page.getByRole("link", { name, exact: true }).click();
      await expect(tabs[0].page).toHaveTitle(new RegExp(`^${name}`));
    };
    const closeOtherTab = async () => {
      for (const tab of tabs.splice(1)) await tab.page.close();
    };
    const actions = {
      async move() {
        if (await onCard("Rematch").count()) {
          if (random() < 0.5) return ask("Undo");
          await closeOtherTab();
          started += Number(await press(onCard("Rematch")));
        } else {
          await press(onCard("Resume"));
          await legalMove(tabs[0], pick, random() < 0.5);
        }
      },
      undo: () => ask("Undo"),
      redo: () => ask("Redo"),
      resign: () => ask("Resign"),
      pause: () => press(tabs[0].page.locator(".clock")),
      sleep: () => sleep(pick([2, 10, 40, 130])),
      reload: () => tabs[0].page.reload(),
      async otherTab() {
        if (tabs.length === 1) {
          tabs.push(new Driver(await context.newPage()));
          await tabs[1].page.goto(site.url);
          await expect(tabs[1].canvas).toBeVisible();
          // A new tab does not reopen a finished game.
          if (await onCard("Rematch").count()) return closeOtherTab();
        }
        tabs.reverse();
        if (random() < 0.3) await closeOtherTab();
      },
      async otherView() {
        await visit(pick(["Puzzles", "My games"]));
        await sleep(pick([10, 130]));
        await visit("Play");
      },
    };
    const names = [...Object.keys(actions), ...Array(7).fill("move"), "undo", "sleep", "otherTab"];

    /** The stored games, once the computer has moved and every tab shows what is stored. */
    const settled = async () => {
      let games = [];
      await expect(async () => {
        await expect(tabs[0].canvas).toBeVisible();
        expect(await tabs[0].page.locator('.thinking[data-on="true"]').count()).toBe(0);
        games = await storedGames(tabs[0].page);
        for (const tab of tabs) {
          const id = await currentId(tab);
          const game = games.find((each) => each.id === id);
          const shown = (await tab.tiles()).map((tile) => tile.replace(/,\d$/, ""));
          expect(shown).toEqual(layOut(movesOf(game)));
          const over = await tab.page.locator(".ending").count();
          expect(!!over).toBe(/\[Result "(WhiteWins|BlackWins|Draw)/.test(game.pgn));
          const turn = movesOf(game).length % 2 ? "black" : "white";
          const waiting = over || (await tab.page.locator('.clock[aria-pressed="true"]').count());
          if (!waiting) expect(turn).not.toBe(game.computer?.color);
        }
      }).toPass({ intervals: [30], timeout: 30_000 });
      return games;
    };

    await timedGame(first, { minutes: 2, increment: 30, computer });
    let before = await settled();
    let longest = 0;
    for (let step = 0; step < TIMED_STEPS; step++) {
      const name = pick(names);
      await test.step(`step ${step}: ${name}`, async () => {
        await actions[name]();
        const after = await settled();
        expect(after.length, "no copy is made").toBeLessThanOrEqual(started);
        for (const game of before.filter((each) => movesOf(each).length + each.undone.length > 0)) {
          expectFairChange(
            game,
            after.find(({ id }) => id === game.id),
          );
        }
        for (const game of after) {
          if (game.computer) expect(game.clock[game.computer.color]).toBeGreaterThan(0);
          longest = Math.max(longest, movesOf(game).length);
        }
        before = after;
      });
    }
    expect(longest).toBeGreaterThan(4);
  });
}
