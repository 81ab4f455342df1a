// Times the library and `hive explore` on generated games. It needs Linux, for /proc.
// Usage: tsx web/bench/library.ts [GAMES...], each a multiple of 10,000.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.ts";
import { serve } from "../tests/server.ts";

const BIN = process.env.HIVE_TARGET ?? "target/release";
const BATCH = 10_000;
const PATIENT = { timeout: 30 * 60_000 };
const folder = mkdtempSync(join(tmpdir(), "hive-library-"));
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Making games takes about as long as reading them, so a batch is repeated under other names. */
function generate(count, format) {
  const path = join(folder, `${count}.${format}`);
  const options = { encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const games = execFileSync(`${BIN}/examples/generate`, [String(BATCH), format], options);
  for (let copy = 0; copy < count / BATCH; copy++) {
    appendFileSync(path, games.replaceAll('"Player ', `"Player ${copy}-`));
  }
  return path;
}

function timeCommand(count) {
  const script = 'TIMEFORMAT="%R %U %S"; time "$0" explore --json "$1"';
  const args = ["-c", script, `${BIN}/hive`, generate(count, "txt")];
  const { stdout, stderr } = spawnSync("bash", args, { encoding: "utf8" });
  expect(JSON.parse(stdout).games).toBe(count);
  const [wall, user, system] = stderr.split(" ").map(Number);
  console.log(`hive explore: ${wall} s, CPU ${(user + system).toFixed(1)} s`);
}

/** The CPU seconds of all the browser's processes, and the peak megabytes of its largest page. */
async function usage(system) {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  const peakOf = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1];
  const pages = processInfo.filter(({ type }) => type === "renderer");
  return {
    cpu: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    megabytes: Math.round(Math.max(...pages.map(peakOf)) / 1000),
  };
}

async function timePage(count, site) {
  const file = generate(count, "pgn");
  const context = await chromium.launchPersistentContext(join(folder, `profile${count}`), {
    executablePath: findChromium(),
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const page = context.pages()[0];
  page.setDefaultTimeout(PATIENT.timeout);
  const system = await context.browser().newBrowserCDPSession();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  /** Milliseconds on the clock, of the whole browser's CPU, and of the page's main thread. */
  const time = async (act) => {
    const [before, thread, start] = [await usage(system), await busy(), performance.now()];
    await act();
    const wall = performance.now() - start;
    return {
      wall,
      cpu: 1000 * ((await usage(system)).cpu - before.cpu),
      thread: (await busy()) - thread,
    };
  };
  const say = (name, runs, parts) =>
    console.log(
      `${name}:`,
      ...parts.map((part) => `${part} ${Math.round(median(runs.map((run) => run[part])))} ms`),
    );
  const repeat = async (times, act) => {
    const runs = [];
    for (let run = 0; run < times; run++) runs.push(await time(() => act(run)));
    return runs;
  };
  const press = (selector) =>
    page.evaluate((selector) => {
      document.querySelector(selector).click();
      return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }, selector);
  const load = async (fragment, selector) => {
    await page.goto("about:blank");
    await page.goto(site.url + fragment);
    await page.waitForSelector(selector);
  };
  const openPlay = () => repeat(3, () => load("", ".board canvas"));

  await load("", ".board canvas");
  say("Play, with no library", await openPlay(), ["wall", "cpu"]);
  await load("#/games", ".games-empty");
  const imported = await time(async () => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.waitForURL(/#\/games\/\w+/);
  });
  const all = count.toLocaleString("en");
  await expect(page.getByText(`Games: ${all} of ${all}`)).toBeVisible(PATIENT);
  say("Import", [imported], ["wall", "cpu", "thread"]);
  console.log(`Peak memory of the page and its worker: ${(await usage(system)).megabytes} MB`);
  const stored = await page.evaluate(async () => (await navigator.storage.estimate()).usage);
  console.log(`Stored: ${Math.round(stored / count)} bytes a game`);

  const { hash } = new URL(page.url());
  say("Opening the library", await repeat(3, () => load(hash, ".game-table td")), ["wall", "cpu"]);
  const filters = await repeat(10, () => press(".game-controls .chips button"));
  say(
    "Setting a filter",
    filters.filter((_, run) => run % 2 === 0),
    ["thread"],
  );
  say(
    "Clearing it",
    filters.filter((_, run) => run % 2 === 1),
    ["thread"],
  );
  const opened = await time(async () => {
    await page.getByRole("button", { name: "Explore" }).click();
    await page.getByText(`${all} reached this position`).waitFor();
  });
  say("Opening the explorer", [opened], ["wall", "cpu"]);
  const steps = await repeat(21, () => press(".explorer-moves button"));
  say("A step in the explorer", steps, ["thread"]);
  console.log(`The slowest: ${Math.round(Math.max(...steps.map(({ thread }) => thread)))} ms`);
  console.log(`Peak memory with the explorer: ${(await usage(system)).megabytes} MB`);
  say("Play, with the library", await openPlay(), ["wall", "cpu"]);
  await context.close();
}

const site = await serve();
const counts = process.argv.slice(2).map(Number);
try {
  for (const count of counts.length > 0 ? counts : [10_000, 100_000]) {
    console.log(`\n${count} games`);
    timeCommand(count);
    await timePage(count, site);
  }
} finally {
  await site.stop();
  rmSync(folder, { recursive: true });
}
