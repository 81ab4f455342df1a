/** The built page in Chromium on a phone-sized screen, and ways to measure it. */
import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.ts";
import { Driver } from "../tests/driver.ts";
import { CROWDED } from "../tests/games.ts";
import { serve } from "../tests/server.ts";

export const SLOWDOWN = 4;
/** A finger rests for a moment, so its lifting does not queue behind its landing. */
export const FINGER_DOWN_MS = 60;
/** From the crowded hive, two Ants walk to and fro for as long as is wanted. */
export const TO_AND_FRO = ["wA3 \\wG2", "bA3 bG3/", "wA3 /wB2", "bA3 bG3\\"];

export const site = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });

export async function open(
  url = site.url,
  viewport = { width: 360, height: 740 },
): Promise<Driver> {
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  await page.addInitScript(`
    // tsx wraps each named function in this.
    window.__name = (named) => named;
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      window.wasmMemory ??= made.instance.exports.memory;
      return made;
    };
    window.drawnFrames = 0;
    const request = window.plainFrame = requestAnimationFrame.bind(window);
    let lastFrame;
    window.requestAnimationFrame = (draw) => request((time) => {
      window.drawnFrames += time !== lastFrame;
      lastFrame = time;
      draw(time);
    });`);
  await page.goto(url);
  const hive = new Driver(page);
  await hive.devtools("Performance.enable", { timeDomain: "threadTicks" });
  return hive;
}

export async function playAtOnce(hive: Driver, moves: string[]): Promise<void> {
  await hive.showMoveBox();
  await hive.moveBox.evaluate((box, moves) => {
    for (const move of moves) {
      box.value = move;
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      if (box.value) throw new Error(`${move} was refused`);
    }
  }, moves);
}

/** A game with all 28 tiles down and White to move. */
export async function crowdedGame(plies = CROWDED.length): Promise<Driver> {
  const hive = await open();
  await hive.newGame("Ultimate");
  const filler = Array.from({ length: plies - CROWDED.length }, (_, ply) => TO_AND_FRO[ply % 4]);
  await playAtOnce(hive, [...CROWDED, ...filler]);
  // A phone has no mouse, whose place the browser would look up again after each layout.
  await hive.page.reload();
  assert.equal((await hive.tiles()).length, 28);
  return hive;
}

export async function metric(hive: Driver, name: string): Promise<number> {
  const { metrics } = await hive.devtools("Performance.getMetrics");
  return metrics.find((entry) => entry.name === name).value;
}

export function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${sorted[times.length >> 1].toFixed(1)}, worst ${sorted.at(-1).toFixed(1)} ms`;
}

export async function run(measure: () => Promise<void>): Promise<void> {
  try {
    await measure();
  } finally {
    await browser.close();
    await site.stop();
  }
}
