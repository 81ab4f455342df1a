/**
 * The main paths through the product, for the browsers that the other tests do not reach.
 * It takes no screenshots, on which WebKit's driver often hangs.
 */
import { test as base, expect } from "@playwright/test";
import { BLACK_WINS, GATE } from "../games.ts";
import { serve } from "../server.ts";
import { LAUNCHERS } from "./launch.ts";
import { Visitor } from "./visitor.ts";

const TABLET = { width: 820, height: 1100 };

// biome-ignore-start lint/correctness/noEmptyPattern: Playwright reads the fixtures needed from it
const test = base.extend({
  launched: [
    async ({}, use, { project }) => {
      const launched = await LAUNCHERS[project.name]();
      await launched.driver.manage().window().setRect(TABLET);
      await use(launched);
      await launched.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** A port of its own gives each test empty storage. */
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },

  visitor: async ({ launched: { driver, pointerType }, site: _outlivesThePage }, use) => {
    const visitor = new Visitor(driver, pointerType);
    await use(visitor);
    const faults = await visitor.faults();
    await driver.get("about:blank");
    expect(faults).toEqual([]);
  },
});
// biome-ignore-end lint/correctness/noEmptyPattern: as above

const said = (visitor, selector) => expect.poll(async () => String(await visitor.texts(selector)));

test("a game by taps is resumed offline, won and kept", async ({ visitor, site }) => {
  await visitor.open(site.url);
  for (const move of BLACK_WINS.slice(0, 8)) await visitor.play(move);
  const tiles = await visitor.tiles();
  await visitor.waitFor(async () => {
    const worker = (await navigator.serviceWorker.getRegistration())?.active;
    return worker?.state === "activated";
  });

  await site.stop();
  await visitor.open(site.url);
  await expect.poll(() => visitor.tiles()).toEqual(tiles);
  await visitor.drawn();
  for (const move of BLACK_WINS.slice(8)) await visitor.play(move);
  await said(visitor, ".status").toContain("Black wins");
  await visitor.run(() => location.assign("#/games"));
  await said(visitor, ".game-facts").toContain("Black wins");
});

test("the computer answers, and a tap beside a dialog closes it", async ({ visitor, site }) => {
  await visitor.open(site.url);
  await visitor.tap("button", "Play the computer");
  await visitor.waitFor(() => all("dialog").length === 1);
  await visitor.tapAt({ x: 4, y: 300 });
  await visitor.waitFor(() => all("dialog").length === 0);

  await visitor.tap("button", "Play the computer");
  await visitor.tap("dialog label", "White");
  await visitor.tap("dialog button", "Start");
  await visitor.waitFor(() => all("dialog").length === 0);
  await visitor.play("wS1");
  await expect.poll(() => visitor.tiles()).toHaveLength(2);
});

test("each view draws its board", async ({ visitor, site }) => {
  const game = encodeURIComponent(`Base;InProgress;Black[4];${GATE.join(";")}`);
  const views = {
    "Soldier Ant": "learn/ant",
    Puzzles: "puzzles",
    Review: `review?uhp=${game}`,
    Notations: "notations",
    Editor: "editor?v=1&position=v1;wQ@0,0;bQ@1,0;turn:w",
  };
  for (const [title, address] of Object.entries(views)) {
    await visitor.open(`${site.url}#/${address}`);
    await expect.poll(() => visitor.driver.getTitle()).toContain(title);
    await visitor.drawn();
  }
});

test("an embed has its size, and plays the computer", async ({ visitor, site }) => {
  site.pages["/games/host.html"] = `<!doctype html><title>Host</title>
    <script type="module" src="hive/hive-board.js"></script>
    <hive-board mode="play" computer="black" level="1" theme="dark"></hive-board>`;
  await visitor.open(`${site.origin}/games/host.html`);
  await visitor.play("wS1");
  await expect.poll(() => visitor.tiles()).toHaveLength(2);
  await visitor.drawn();
  expect(await visitor.run(() => all("hive-board")[0].offsetHeight)).toBe(560);
});
