// The main thread's time for a frame of dragging, beside an empty page's in the same run.
// Usage: tsx web/bench/drag.ts
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Driver } from "../tests/driver.ts";
import { crowdedGame, metric, open, run, SLOWDOWN, site, summary } from "./rig.ts";

const ROUNDS = 9;
const MOVES = 120;
const FRAME_MS = 1000 / 60;
/** Long enough for the frames that follow a drop. */
const SETTLE_MS = 400;

type Point = { x: number; y: number };
type Pace = (hive: Driver, path: Point[]) => Promise<void>;

interface Subject {
  hive: Driver;
  start: Point;
  /** The selector of what follows the finger. */
  carried: string;
}

const PACES: Record<string, Pace> = {
  "60 moves a second, as a finger sends them": async (hive, path) => {
    const start = performance.now();
    const sent = [];
    for (const [index, point] of path.entries()) {
      await sleep(start + index * FRAME_MS - performance.now());
      sent.push(hive.touch("touchMove", [point]));
    }
    await Promise.all(sent);
  },
  "Each move once the last is handled": async (hive, path) => {
    for (const point of path) await hive.touch("touchMove", [point]);
  },
};

async function emptyPage(): Promise<Subject> {
  site.pages["/control.html"] = `<!doctype html><meta name="viewport" content="width=device-width">
    <html style="touch-action: none; height: 100%">
    <div id="box" style="width: 50px; height: 50px; background: red; will-change: transform"></div>
    <script>
      onpointermove = ({ x, y }) => { box.style.transform = "translate(" + x + "px," + y + "px)"; };
    </script>`;
  const hive = await open(`${site.origin}/control.html`);
  return { hive, start: { x: 50, y: 300 }, carried: "#box" };
}

async function game(plies: number): Promise<Subject> {
  const hive = await crowdedGame(plies);
  return { hive, start: await hive.pointOfPiece("wA3"), carried: ".board > div canvas" };
}

/** Milliseconds for each move that reaches the page, which is one to a frame. */
async function drag({ hive, start, carried }: Subject, pace: Pace): Promise<number> {
  const path = Array.from({ length: MOVES }, (_, index) => ({
    x: start.x + 2 * (index + 1),
    y: start.y + 60 * Math.sin((index + 1) / 9),
  }));
  await hive.page.evaluate(() => {
    window.moves = 0;
    window.count ??= () => window.moves++;
    addEventListener("pointermove", window.count);
  });
  // The throttle spins a core, so only one page has it at a time.
  await hive.devtools("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await hive.touch("touchStart", [start]);
  const before = await metric(hive, "TaskDuration");
  await pace(hive, path);
  const seconds = (await metric(hive, "TaskDuration")) - before;
  await hive.devtools("Emulation.setCPUThrottlingRate", { rate: 1 });

  const box = await hive.page.locator(carried).boundingBox();
  assert.ok(Math.abs(box.x - path.at(-1).x) < box.width, "Nothing followed the finger");
  const moves = await hive.page.evaluate(() => window.moves);
  await hive.touch("touchCancel", []);
  await sleep(SETTLE_MS);
  return (seconds * 1000) / moves;
}

await run(async () => {
  const subjects = Object.entries({
    "an empty page with one box": await emptyPage(),
    "after 40 plies": await game(40),
    "after 1,000 plies": await game(1000),
  });
  for (const [title, pace] of Object.entries(PACES)) {
    const times: number[][] = subjects.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, [, subject]] of subjects.entries()) {
        times[index].push(await drag(subject, pace));
      }
    }
    console.log(title);
    for (const [index, [name]] of subjects.entries()) {
      console.log(`  ${name}: ${summary(times[index])}`);
    }
  }
});
