// Times the library and `hive explore` on generated games.
// Usage: tsx web/bench/library.ts [--games N] [--most-games N] [--own N] [--reviews N] [--chapters N]
// A size of 0 leaves its part out.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { expect } from "@playwright/test";
import { GameHandle, initSync } from "../generated/game.js";
import { BIN, cleanUp, fileOfGames, games, launch, median, PATIENT, seed } from "./library-rig.ts";

const FULL = { games: 100_000, "most-games": 240_000, own: 3000, reviews: 1000, chapters: 2000 };
const UNDO_STEPS = 100;
const BOARD = ".board canvas";

const { values } = parseArgs({
  options: Object.fromEntries(Object.keys(FULL).map((name) => [name, { type: "string" }])),
});
const size = (name) => Number(values[name] ?? FULL[name]);
const spelt = (count) => count.toLocaleString("en");

function say(name, runs, ...parts) {
  const figure = (part) => `${part} ${Math.round(median(runs.map((run) => run[part])))} ms`;
  console.log(`${name}: ${parts.map(figure).join(", ")}`);
}

initSync({ module: readFileSync("web/generated/game_bg.wasm") });

function linkOf(pgn) {
  const game = GameHandle.fromPgn(pgn);
  const link = game.link();
  game.free();
  return link;
}

async function ownGames(count) {
  const saved = games(0, count).map((pgn, at) => ({
    version: 1,
    id: `game${at}`,
    created: at,
    updated: at,
    // One in five is unfinished, and all are between a few friends.
    pgn: (at % 5 ? pgn : pgn.replace(/\[Result .*/, '[Result "InProgress"]')).replace(
      /Player \d+-\d*(\d)/g,
      "Player $1",
    ),
    undone: [],
  }));
  await seed(`own${count}`, { hive: { games: saved } });
  const browser = await launch(`own${count}`);
  await browser.load("#/games", ".game-card");
  const runs = await browser.repeat(5, () => browser.load("#/games", ".game-card"));
  say(`My games, with ${spelt(count)} own games`, runs, "wall", "cpu");
  await browser.close();
  return median(runs.map(({ wall }) => wall));
}

async function linkAmongReviews(count) {
  const [opened, ...others] = games(0, count + 1);
  const reviews = others.map((pgn, at) => {
    const link = linkOf(`${pgn.trim()} {${"A remark on the game. ".repeat(40)}}`);
    return {
      version: 1,
      id: `review${at}`,
      updated: at,
      link,
      source: linkOf(pgn),
      steps: UNDO_STEPS,
    };
  });
  await seed(`reviews${count}`, { hive: { games: [], reviews } });
  // The first visit brings the storage up to date.
  for (const isMeasured of [false, true]) {
    const browser = await launch(`reviews${count}`);
    const run = await browser.time(() => browser.load(`#/review?g=${linkOf(opened)}`, BOARD));
    const name = `Opening a link, with ${spelt(count)} reviews: ${await browser.megabytes()} MB`;
    if (isMeasured) say(name, [run], "wall");
    await browser.close();
  }
}

async function study(count) {
  const chapters = games(0, count).map((pgn, at) => ({
    title: `Line ${at}`,
    link: linkOf(pgn),
    ply: 8,
  }));
  const collections = [
    { version: 1, id: "big", name: "Repertoire", created: 1, blocks: [], chapters },
  ];
  await seed("study", { "hive-library": { collections, facts: [], keys: [], links: [] } });
  const browser = await launch("study");
  await browser.load("#/games", "text=Repertoire");
  await browser.page.getByText("Repertoire").click({ force: true });
  await browser.page.locator(".chapters li").first().waitFor();
  const { hash } = new URL(browser.page.url());
  const runs = await browser.repeat(3, () => browser.load(hash, ".chapters li"));
  say(`A study of ${spelt(count)} chapters`, runs, "wall", "cpu");
  await browser.close();
}

function command(file, count) {
  const script = 'TIMEFORMAT="%R %U %S"; time "$0" explore --json "$1"';
  const { stdout, stderr } = spawnSync("bash", ["-c", script, `${BIN}/hive`, file], {
    encoding: "utf8",
  });
  expect(JSON.parse(stdout).games).toBe(count);
  const [wall, user, system] = stderr.split(" ").map(Number);
  console.log(`hive explore: ${wall} s, CPU ${(user + system).toFixed(1)} s`);
}

async function importFile({ page, load, time }, file, count) {
  await load("#/games", ".games-empty");
  const run = await time(async () => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.waitForURL(/#\/games\/\w+/);
  });
  await expect(page.getByText(`${spelt(count)} games`, { exact: true })).toBeVisible(PATIENT);
  say(`Importing ${spelt(count)} games`, [run], "wall", "cpu", "thread");
}

async function explore({ page, time, repeat, press }, count) {
  const opened = await time(async () => {
    await page.getByRole("button", { name: "Explore" }).click();
    await page.getByText(`${spelt(count)} games in “`).waitFor();
  });
  say(`Opening the explorer on ${spelt(count)} games`, [opened], "wall", "cpu");
  const steps = await repeat(19, () => press(".explorer-moves button"));
  const slowest = Math.round(Math.max(...steps.map(({ thread }) => thread)));
  say(`A step in it (the slowest took ${slowest} ms)`, steps, "thread");
}

async function library(count, most) {
  const file = fileOfGames(0, count);
  command(file, count);
  const browser = await launch("library");
  const { page, load, repeat, press, megabytes } = browser;
  const openPlay = () => repeat(3, () => load("", BOARD));
  await load("", BOARD);
  say("Play, with no library", await openPlay(), "wall", "cpu");

  await importFile(browser, file, count);
  console.log(`Peak memory of the page and its workers: ${await megabytes()} MB`);
  const stored = await page.evaluate(async () => (await navigator.storage.estimate()).usage);
  console.log(`Stored: ${Math.round(stored / count)} bytes a game`);

  const { hash } = new URL(page.url());
  say("Opening the library", await repeat(3, () => load(hash, ".game-table td")), "wall", "cpu");
  const presses = await repeat(10, () => press(".game-controls fieldset button"));
  say(
    "Setting a filter",
    presses.filter((_, run) => run % 2 === 0),
    "thread",
  );
  say(
    "Clearing it",
    presses.filter((_, run) => run % 2 === 1),
    "thread",
  );
  await explore(browser, count);
  console.log(`Peak memory, after those reloads and with the explorer: ${await megabytes()} MB`);
  say("Play, with the library", await openPlay(), "wall", "cpu");

  if (most > count) {
    await importFile(browser, fileOfGames(count, most - count), most - count);
    await load("#/games/all", ".game-table td");
    await explore(browser, most);
  }
  await browser.close();
}

try {
  if (size("own") > 0) {
    const few = await ownGames(Math.ceil(size("own") / 10));
    console.log(`That is ${((await ownGames(size("own"))) / few).toFixed(1)} times as long`);
  }
  if (size("reviews") > 0) for (const count of [1, size("reviews")]) await linkAmongReviews(count);
  if (size("chapters") > 0) await study(size("chapters"));
  if (size("games") > 0) await library(size("games"), size("most-games"));
} finally {
  await cleanUp();
}
