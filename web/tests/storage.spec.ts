import { readFileSync } from "node:fs";
import { movesOf, storedGames, storedLines, storeGame } from "./database.ts";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";

/** As the first release stores it. Every later one must open it. */
const VERSION_1 = {
  version: 1,
  id: "first",
  created: 1_790_000_000_000,
  updated: 1_790_000_060_000,
  pgn: '[GameType "Base+M"]\n[White "Left"]\n[Black "Right"]\n[Result "InProgress"]\n\n1. wM\n2. bS1 wM-\n',
  undone: [{ piece: "wQ", to: { q: -1, r: 0 } }],
  clock: { initial: 300_000, increment: 2000, white: 251_000, black: 93_000, paused: true },
};

async function openStored(page, game) {
  await storeGame(page, game);
  await page.evaluate((id) => sessionStorage.setItem("hive.current", JSON.stringify(id)), game.id);
  await page.reload();
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(new Driver(other).canvas).toBeVisible();
  return new Driver(other);
}

const myGames = (page) => page.getByRole("link", { name: "My games" }).click();

test("a game stored in version 1 opens with its names, clocks and undone move", async ({
  hive,
  page,
}) => {
  await openStored(page, VERSION_1);
  await expect(page.locator(".seat")).toHaveText([/Right.*1:33/, /Left.*4:11/]);
  await hive.button("Resume").click();
  await hive.button("Redo").click();
  expect(await hive.tiles()).toEqual(["bS1@1,0,0", "wM@0,0,0", "wQ@-1,0,0"]);
});

test("a move survives a reload in the very task that plays it", async ({ hive, page }) => {
  await hive.newGame("Ultimate");
  await hive.type(["wP"]);
  const reloaded = page.waitForEvent("load");
  await hive.moveBox.evaluate((box) => {
    box.value = "bL wP-";
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    location.reload();
  });
  await reloaded;
  await expect.poll(() => hive.tiles()).toEqual(["bL@1,0,0", "wP@0,0,0"]);
  expect(await storedLines(page)).toEqual(["wP;bL wP-"]);
});

test("two tabs on one game follow each other", async ({ hive, page }) => {
  await hive.type(["wQ"]);
  await expect.poll(() => storedLines(page)).toEqual(["wQ"]);
  const other = await secondTab(page);
  await other.type(["bS1 wQ-"]);
  await expect.poll(() => hive.tiles()).toHaveLength(2);
  await hive.type(["wA1 -wQ"]);
  await expect.poll(() => other.tiles()).toHaveLength(3);
  expect(await storedLines(page)).toEqual(["wQ;bS1 wQ-;wA1 -wQ"]);
});

test("two tabs that miss each other's moves keep both games", async ({ hive, page, context }) => {
  await hive.type(["wQ"]);
  await expect.poll(() => storedLines(page)).toEqual(["wQ"]);
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const other = await secondTab(page);
  await other.type(["bS1 wQ-"]);
  await expect.poll(() => storedLines(page)).toEqual(["wQ;bS1 wQ-"]);
  await hive.type(["bG1 wQ-", "wA1 -wQ"]);
  await expect(page.getByText("also changed in another tab")).toBeVisible();
  await expect.poll(() => storedLines(page)).toEqual(["wQ;bG1 wQ-;wA1 -wQ", "wQ;bS1 wQ-"]);
});

const FAILURES = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [state, sabotage] of Object.entries(FAILURES)) {
  test(`with storage ${state}, play goes on and the page says so once`, async ({ page, site }) => {
    await page.addInitScript(sabotage);
    await page.goto(site.url);
    const hive = new Driver(page);
    await hive.type(BLACK_WINS.slice(0, 2));
    await expect(page.locator(".toast")).toHaveText(/not being saved/);
    await page.locator(".toast").getByRole("button").click();
    await hive.type(BLACK_WINS.slice(2));
    await expect(hive.status).toHaveText(/^Black wins/);
    await hive.button("Rematch").click();
    await hive.tapMove("wQ");
    await expect(page.locator(".toast")).toHaveCount(0);
  });
}

test("damaged and newer records are reported, kept, and hide no other", async ({ hive, page }) => {
  const odd = [
    { id: "shapeless", pgn: 7 },
    { ...VERSION_1, id: "newer", version: 99, moves: "unknown" },
    { ...VERSION_1, id: "illegal", pgn: `${VERSION_1.pgn}3. wQ bS1-\n` },
  ];
  for (const game of [VERSION_1, ...odd]) await storeGame(page, game);
  await openStored(page, odd[2]);
  await expect(page.getByText("Your last game is damaged")).toBeVisible();
  await hive.type(["wQ"]);
  await myGames(page);
  await expect(page.getByText("This record is damaged")).toHaveCount(2);
  await expect(page.getByText("saved by a newer version")).toHaveCount(1);
  await expect(hive.button("Resume")).toHaveCount(2);
  expect(await storedGames(page)).toEqual(expect.arrayContaining(odd));
});

test("My games scores, resumes, deletes with undo, and exports and imports", async ({
  hive,
  page,
}) => {
  const name = "<i>Left</i> {}";
  await hive.newGame("Classic", async (dialog) => {
    await dialog.getByLabel("White’s name").fill(name);
    await dialog.getByLabel("Black’s name").fill("Right");
  });
  await hive.type(BLACK_WINS);
  await hive.button("Rematch").click();
  await expect(page.locator('.seat[data-color="black"] bdi')).toHaveText(name);
  await hive.type(["wG1"]);
  await hive.newGame("Ultimate");
  await myGames(page);
  await expect(page.locator(".scores li")).toHaveText(`${name} 0 – 1 Right`);
  const cards = page.locator(".game-card");
  await expect(cards).toHaveCount(2);

  const exported = page.waitForEvent("download");
  await hive.button("Export all").click();
  const buffer = readFileSync(await (await exported).path());
  await hive.button("Delete").last().click();
  await expect(cards).toHaveCount(1);
  await hive.button("Undo").click();
  await expect(cards).toHaveCount(2);

  await hive.button("Delete").first().click();
  await expect(cards).toHaveCount(1);
  const restore = (buffer) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "all.json", mimeType: "text/plain", buffer });
  await restore(buffer.subarray(0, 200));
  await expect(page.getByText("all.json was not made by")).toBeVisible();
  await restore(buffer);
  await expect(page.getByText("Added 1 game")).toBeVisible();
  await hive.button("Resume").click();
  await expect.poll(() => hive.tiles()).toEqual(["wG1@0,0,0"]);
});

test("if the rules do not load, the page says so and offers the saved game", async ({
  hive,
  page,
  faults,
}) => {
  await hive.type(["wQ"]);
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not wasm" }));
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText("The game could not be loaded.");
  await expect(hive.button("Download the game")).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining("CompileError")]);
  await page.unroute("**/*.wasm");
  await hive.button("Try again").click();
  await expect.poll(() => hive.tiles()).toEqual(["wQ@0,0,0"]);
});

test("after a trap, the page says so and recovers the game", async ({ page, site, faults }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const { instance, module } = await instantiate(...args);
      // Asking for more memory than there can be is a real trap.
      const play = (...args) => {
        if (window.trap) instance.exports.__wbindgen_malloc(2 ** 31, 1);
        return instance.exports.gamehandle_play(...args);
      };
      return { module, instance: { exports: { ...instance.exports, gamehandle_play: play } } };
    };
  });
  await page.goto(site.url);
  const hive = new Driver(page);
  await hive.type(BLACK_WINS.slice(0, 5));
  await expect.poll(() => storedLines(page)).toEqual([BLACK_WINS.slice(0, 5).join(";")]);
  await page.evaluate(() => Object.assign(window, { trap: true }));
  await hive.type([BLACK_WINS[5]]);
  await expect(page.getByText("was restarted")).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining("RuntimeError")]);
  await hive.type(BLACK_WINS.slice(5));
  await expect(hive.status).toHaveText(/^Black wins/);
  await expect
    .poll(async () => (await storedGames(page)).map((game) => movesOf(game).length))
    .toEqual([12]);
});
