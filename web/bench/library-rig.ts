/** Generated games, and a browser with storage of its own to measure. It needs Linux, for /proc. */
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.ts";
import { serve } from "../tests/server.ts";

export const BIN = process.env.HIVE_TARGET ?? "target/release";
export const PATIENT = { timeout: 10 * 60_000 };
/** Making games takes about as long as reading them, so a batch is repeated under other names. */
const BATCH = 10_000;

const folder = mkdtempSync(join(tmpdir(), "hive-library-"));
const site = await serve();
site.pages["/blank.html"] = "<!doctype html><link rel=icon href=data:,>";

export async function cleanUp() {
  await site.stop();
  rmSync(folder, { recursive: true });
}

let batch: string[] = [];

/** Games as PGN. No two have the same players, whichever numbers they are asked for by. */
export function games(first, count) {
  const needed = Math.min(BATCH, first + count);
  if (batch.length < needed) {
    const options = { encoding: "utf8", maxBuffer: 1 << 28 } as const;
    const text = execFileSync(`${BIN}/examples/generate`, [String(needed), "pgn"], options);
    batch = text.split(/^(?=\[GameType)/m);
  }
  return Array.from({ length: count }, (_, at) => {
    const copy = Math.floor((first + at) / BATCH);
    return batch[(first + at) % BATCH].replaceAll('"Player ', `"Player ${copy}-`);
  });
}

export function fileOfGames(first, count) {
  const path = join(folder, `from-${first}.pgn`);
  for (let done = 0; done < count; done += BATCH) {
    appendFileSync(path, games(first + done, Math.min(BATCH, count - done)).join(""));
  }
  return path;
}

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Starts a browser on the storage of that name, which outlasts it. */
export async function launch(profile) {
  const context = await chromium.launchPersistentContext(join(folder, profile), {
    executablePath: findChromium(),
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const page = context.pages()[0];
  page.setDefaultTimeout(PATIENT.timeout);
  await page.addInitScript("window.__name = (named) => named;");
  const system = await context.browser().newBrowserCDPSession();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  const processes = async () => (await system.send("SystemInfo.getProcessInfo")).processInfo;
  const cpu = async () => 1000 * (await processes()).reduce((sum, each) => sum + each.cpuTime, 0);
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  /** Milliseconds on the clock, of the whole browser's CPU, and of the page's main thread. */
  const time = async (act) => {
    const [cpuBefore, busyBefore, start] = [await cpu(), await busy(), performance.now()];
    await act();
    const wall = performance.now() - start;
    return { wall, cpu: (await cpu()) - cpuBefore, thread: (await busy()) - busyBefore };
  };
  const load = async (fragment, selector) => {
    await page.goto("about:blank");
    await page.goto(site.url + fragment);
    await page.locator(selector).first().waitFor();
  };
  return {
    page,
    time,
    load,
    close: () => context.close(),
    async repeat(times, act) {
      const runs = [];
      for (let run = 0; run < times; run++) runs.push(await time(act));
      return runs;
    },
    /** The most that its largest page, with its workers, has used. */
    async megabytes() {
      const peakOf = ({ id }) =>
        /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1];
      const pages = (await processes()).filter(({ type }) => type === "renderer");
      return Math.round(Math.max(...pages.map(peakOf)) / 1000);
    },
    /** Clicks, and waits until the result is drawn. */
    press: (selector) =>
      page.evaluate((selector) => {
        document.querySelector(selector).click();
        return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }, selector),
  };
}

/** Fills a new profile as release 0.2 would have, which every later release must open. */
export async function seed(profile, databases) {
  const { page, close } = await launch(profile);
  await page.goto(`${site.origin}/blank.html`);
  await page.evaluate(async (json) => {
    for (const [name, stores] of Object.entries(JSON.parse(json))) {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => {
        for (const [store, rows] of Object.entries(stores)) {
          const created = opening.result.createObjectStore(store, { keyPath: "id" });
          // A review's history is the same record many times, so it is made here.
          for (const { steps, ...row } of rows) {
            const past = Array.from({ length: steps }, (_, at) => ({
              link: row.link + " ".repeat(at),
            }));
            created.put(steps ? { ...row, past } : row);
          }
        }
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    }
  }, JSON.stringify(databases));
  await close();
}
