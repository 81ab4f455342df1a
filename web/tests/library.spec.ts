import { storedLines, storeGame } from "./database.ts";
import { Driver } from "./driver.ts";
import { expect, PHONE, test } from "./fixtures.ts";

const LINE = ["wS1", "bS1 wS1-", "wQ -wS1", "bQ bS1-"];

function game(number, moves = LINE.slice(0, 2), id = `game${number}`) {
  const body = moves.map((move, index) => `${index + 1}. ${move}\n`).join("");
  const pgn = `[GameType "Base"]\n[White "Player ${number}"]\n[Result "InProgress"]\n\n${body}`;
  return {
    version: 1,
    id,
    created: number,
    updated: 1000 - number + moves.length,
    pgn,
    undone: [],
  };
}

async function library(page, site, games) {
  await page.goto(site.url);
  await expect(new Driver(page).canvas).toBeVisible();
  for (const each of games) await storeGame(page, each);
  await page.goto(`${site.url}#/games`);
  await expect(page.locator(".game-card")).toHaveCount(games.length);
}

function restore(page, games, preferences = {}) {
  const buffer = Buffer.from(
    JSON.stringify({ format: "hive-backup", version: 1, games, preferences }),
  );
  return page
    .locator("input[type=file]")
    .setInputFiles({ name: "all.json", mimeType: "text/plain", buffer });
}

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap deletes one game, and every deletion is named and can be undone", async ({
    page,
    site,
  }) => {
    await library(
      page,
      site,
      [1, 2, 3, 4, 5].map((number) => game(number)),
    );
    const bins = page.getByRole("button", { name: "Delete" });
    const point = await centre(bins.first());
    await page.touchscreen.tap(...point);
    await expect.poll(() => storedLines(page)).toHaveLength(4);
    await page.touchscreen.tap(...point);
    await expect(page.locator(".deleted-card")).toHaveText(/Player 1.*was deleted/);
    for (const left of [3, 2, 1, 0]) {
      await bins.first().click();
      await expect(bins).toHaveCount(left);
    }
    await expect.poll(() => storedLines(page)).toEqual([]);
    for (const back of [1, 2, 3, 4, 5]) {
      await page.getByRole("button", { name: "Undo" }).first().click();
      await expect(bins).toHaveCount(back);
    }
    expect(await storedLines(page)).toHaveLength(5);
  });
});

test("the second half of a double click does not press what has come under it", async ({
  hive,
  page,
}) => {
  await page.evaluate(() => {
    const button = (text) =>
      Object.assign(document.createElement("button"), {
        textContent: text,
        style: "position:fixed;inset:200px;z-index:99",
      });
    const [first, second] = [button("First"), button("Second")];
    first.onclick = () => first.replaceWith(second);
    second.onclick = () => second.remove();
    document.body.append(first);
  });
  await hive.button("First").dblclick();
  await hive.button("Second").click();
  await expect(hive.button("Second")).toHaveCount(0);
});

test("an import restores each setting not changed here, and a puzzle's better result", async ({
  page,
  site,
}) => {
  await library(page, site, []);
  await page.evaluate(() => {
    localStorage["hive.settings"] = '{"version":1,"sound":false}';
    localStorage["hive.puzzles.result.a"] = '{"version":1,"result":"seen"}';
  });
  await restore(page, [], {
    "hive.settings": { version: 1, theme: "dark", sound: true },
    "hive.puzzles.result.a": { version: 1, result: "solved" },
  });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const stored = (key) => page.evaluate((key) => JSON.parse(localStorage[key]), key);
  expect(await stored("hive.settings")).toEqual({ version: 1, theme: "dark", sound: false });
  expect(await stored("hive.puzzles.result.a")).toMatchObject({ result: "solved" });
});

test("an import knows a game that has gone on, and marks one that went another way", async ({
  page,
  site,
}) => {
  await library(page, site, [game(1, LINE), game(2), game(3, LINE)]);
  await restore(page, [game(1), game(2, LINE), game(3, ["wS1", "bG1 wS1-"])]);
  await expect(
    page.getByText("Added 1 game. 1 was here already. Brought 1 game up to date."),
  ).toBeVisible();
  expect(await storedLines(page)).toEqual(["wS1;bG1 wS1-", ...Array(3).fill(LINE.join(";"))]);
  await expect(page.locator(".game-card", { hasText: "An earlier version" })).toHaveText(
    /Player 3.*2 moves/,
  );
});

for (const granted of [true, false]) {
  test(`lasting storage is asked for with the first move, and ${granted ? "granted" : "refused"}`, async ({
    page,
    site,
  }) => {
    await page.addInitScript((granted) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && granted;
      navigator.storage.persisted = async () => {
        window.checked = true;
        return granted;
      };
    }, granted);
    await page.goto(site.url);
    const hive = new Driver(page);
    await expect(hive.canvas).toBeVisible();
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await hive.type(LINE);
    await page.getByRole("link", { name: "My games" }).click();
    await page.waitForFunction(() => window.checked);
    await expect(page.getByText("Safari does so")).toHaveCount(granted ? 0 : 1);
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });
}

test("a slow database is called slow, and its games appear when it opens", async ({
  hive,
  page,
}) => {
  await hive.type(LINE);
  await expect.poll(() => storedLines(page)).toHaveLength(1);
  await page.addInitScript(() => {
    const answered = new Promise((resolve) => Object.assign(window, { answer: resolve }));
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
      const late = (event) => answered.then(() => listener(event));
      EventTarget.prototype.addEventListener.call(this, type, type === "success" ? late : listener);
    };
  });
  await page.reload();
  await expect(page.locator(".toast")).toHaveText(/slow to answer/);
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.locator(".games")).toContainText("slow to answer");
  await page.evaluate(() => window.answer());
  await expect(page.locator(".game-card")).toHaveCount(1);
  await page.getByRole("link", { name: "Play" }).click();
  await expect.poll(() => hive.tiles()).toHaveLength(4);
});
