// The main thread's time for a frame of dragging, beside an empty page's in the same run.
// Usage: tsx web/bench/drag.ts
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Driver } from "../tests/driver.ts";
import { crowdedGame, metric, open, run, SLOWDOWN, site, summary } from "./rig.ts";

const ROUNDS = 9;
/** The drag crosses the hive in 2.6 seconds, and ends above the table, where it plays nothing. */
const PATH = { xDistance: 220, yDistance: -360, speed: 160 };
/** Picking the tile up and dropping it fall outside the time measured. */
const LEAD_MS = 400;
const MEASURED_MS = 2000;
/** Long enough for the frames that follow a drop. */
const SETTLE_MS = 400;

interface Subject {
  hive: Driver;
  start: { x: number; y: number };
  /** The selector of what follows the finger. */
  carried: string;
}

async function emptyPage(): Promise<Subject> {
  site.pages["/control.html"] = `<!doctype html><meta name="viewport" content="width=device-width">
    <html style="touch-action: none; height: 100%">
    <div id="box" style="width: 50px; height: 50px; background: red; will-change: transform"></div>
    <script>
      onpointermove = ({ x, y }) => { box.style.transform = "translate(" + x + "px," + y + "px)"; };
    </script>`;
  const hive = await open(`${site.origin}/control.html`);
  return { hive, start: { x: 80, y: 390 }, carried: "#box" };
}

async function game(plies: number): Promise<Subject> {
  const hive = await crowdedGame(plies);
  return { hive, start: await hive.pointOfPiece("wA3"), carried: ".board > div canvas" };
}

/** Milliseconds for each move that reaches the page, which is one to a frame. */
async function drag({ hive, start, carried }: Subject): Promise<number> {
  await hive.page.evaluate(() => {
    window.moves = 0;
    window.count ??= () => window.moves++;
    addEventListener("pointermove", window.count);
  });
  const reading = () =>
    Promise.all([hive.page.evaluate(() => window.moves), metric(hive, "TaskDuration")]);
  // The throttle spins a core, so only one page has it at a time.
  await hive.devtools("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  // Touches sent one by one each cost a page that claims them an extra frame. A gesture's do not.
  const gesture = hive.devtools("Input.synthesizeScrollGesture", {
    ...start,
    ...PATH,
    gestureSourceType: "touch",
  });
  await sleep(LEAD_MS);
  const [movesBefore, secondsBefore] = await reading();
  await sleep(MEASURED_MS);
  const [moves, seconds] = await reading();
  await hive.devtools("Emulation.setCPUThrottlingRate", { rate: 1 });

  const x = await hive.page.evaluate(
    (selector) => document.querySelector(selector)?.getBoundingClientRect().x,
    carried,
  );
  await gesture;
  assert.ok(x > start.x + PATH.xDistance / 2, "Nothing followed the finger");
  await hive.page.keyboard.press("Escape");
  await sleep(SETTLE_MS);
  return ((seconds - secondsBefore) * 1000) / (moves - movesBefore);
}

await run(async () => {
  const subjects = Object.entries({
    "An empty page with one box": await emptyPage(),
    "After 40 plies": await game(40),
    "After 1,000 plies": await game(1000),
  });
  const times: number[][] = subjects.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, subject]] of subjects.entries()) times[index].push(await drag(subject));
  }
  for (const [index, [name]] of subjects.entries()) {
    console.log(`${name}: ${summary(times[index])}`);
  }
});
