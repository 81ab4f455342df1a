// Measures the built page in Chromium, on a phone-sized screen with the CPU slowed four times.

import assert from "node:assert/strict";
import type { Driver } from "../tests/driver.ts";
import { BLACK_WINS, CROWDED } from "../tests/games.ts";
import {
  crowdedGame,
  FINGER_DOWN_MS,
  metric,
  open,
  playAtOnce,
  run,
  SLOWDOWN,
  site,
  summary,
  TO_AND_FRO,
} from "./rig.ts";

const ROUNDS = 21;

/** From the moment of an input event to the end of the frame that answers it. */
async function latency(hive: Driver, type: string, act: () => Promise<void>): Promise<number> {
  await hive.page.evaluate((type) => {
    window.answered = new Promise((resolve) => {
      const listen = ({ timeStamp }) =>
        plainFrame(() =>
          scheduler.postTask(() => resolve(performance.now() - timeStamp), {
            priority: "user-blocking",
          }),
        );
      addEventListener(type, listen, { once: true, capture: true });
    });
  }, type);
  await act();
  return hive.page.evaluate(() => window.answered);
}

/** The main thread's time for each frame of an action that returns how many it lasted. */
async function frameCost(hive: Driver, act: () => Promise<number>): Promise<string> {
  const read = async (): Promise<number[]> => [
    await metric(hive, "ScriptDuration"),
    await metric(hive, "TaskDuration"),
  ];
  const before = await read();
  const frames = await act();
  const [script, task] = (await read()).map((value, index) => value - before[index]);
  const each = (seconds: number): string => ((seconds * 1000) / frames).toFixed(1);
  return `${each(script)} ms of script and ${each(task)} ms in all, over ${frames} frames`;
}

/** What the browser itself spends on a frame in which one box moves. */
async function measureControl(): Promise<void> {
  site.pages["/control.html"] = `<!doctype html><meta name="viewport" content="width=device-width">
    <div id="box" style="width: 50px; height: 50px; background: red; will-change: transform"></div>
    <script>
      const put = (x, y) => { box.style.transform = "translate(" + x + "px," + y + "px)"; };
    </script>`;
  const hive = await open(`${site.origin}/control.html`);
  await hive.devtools("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  console.log("Control: an empty page with one box");
  const animation = await frameCost(hive, () =>
    hive.page.evaluate(async () => {
      for (let frame = 0; frame < 400; frame++) {
        await new Promise(requestAnimationFrame);
        put(frame % 300, 300);
      }
      return 400;
    }),
  );
  console.log(`  a frame of animation: ${animation}`);
  await hive.page.close();
}

async function measurePlay(plies: number): Promise<void> {
  const hive = await crowdedGame(plies);
  const { page } = hive;
  const ant = await hive.pointOfPiece("wA3");
  await hive.devtools("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  console.log(`28 tiles, after ${plies} plies`);

  const taps = [];
  for (let round = 0; round < ROUNDS; round++) {
    await hive.touch("touchStart", [ant]);
    await page.waitForTimeout(FINGER_DOWN_MS);
    taps.push(await latency(hive, "pointerup", () => hive.touch("touchEnd", [])));
    assert.ok((await hive.scene()).targets.length > 30);
    await hive.tap(ant, "touch");
    await page.waitForTimeout(150);
  }
  console.log(`  tap to destinations: ${summary(taps)}`);

  const moves = [];
  await hive.showMoveBox();
  await hive.moveBox.focus();
  for (let round = 0; round < ROUNDS; round++) {
    await hive.moveBox.evaluate(
      (box, move) => Object.assign(box, { value: move }),
      TO_AND_FRO[round % 4],
    );
    moves.push(await latency(hive, "keydown", () => page.keyboard.press("Enter")));
    await hive.pointOf({ q: 0, r: 0 });
  }
  console.log(`  a move to its first frame: ${summary(moves)}`);
  const walks = Array.from({ length: 8 }, (_, round) => TO_AND_FRO[(ROUNDS + round) % 4]);
  const animation = await frameCost(hive, () =>
    page.evaluate(async (walks) => {
      const board = document.querySelector(".board canvas")[Symbol.for("hive.board")];
      const box = document.querySelector(".move-box input");
      const start = performance.now();
      for (const move of walks) {
        box.value = move;
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        do await new Promise((resolve) => setTimeout(resolve, 50));
        while (board.animating);
      }
      return Math.round(((performance.now() - start) * 60) / 1000);
    }, walks),
  );
  console.log(`  a frame of animation: ${animation}`);

  await page.waitForTimeout(500);
  const frames = await page.evaluate(() => window.drawnFrames);
  await page.waitForTimeout(2000);
  console.log(
    `  frames in two idle seconds: ${(await page.evaluate(() => window.drawnFrames)) - frames}`,
  );
  await page.close();
}

async function measureMemory(): Promise<void> {
  const hive = await open();
  await hive.canvas.waitFor();
  console.log("Memory");
  for (let game = 1; game <= 200; game++) {
    await playAtOnce(hive, BLACK_WINS);
    await hive.button("Rematch").dispatchEvent("click");
    if (game !== 50 && game % 100 !== 0) continue;
    await hive.page.waitForTimeout(1500);
    await hive.devtools("HeapProfiler.collectGarbage");
    const heap = (await metric(hive, "JSHeapUsedSize")) / 1e6;
    const wasm = (await hive.page.evaluate(() => wasmMemory.buffer.byteLength)) / 1e6;
    const nodes = await metric(hive, "Nodes");
    console.log(
      `  after ${game} games: heap ${heap.toFixed(2)} MB, wasm ${wasm.toFixed(2)} MB, ${nodes} nodes`,
    );
  }
}

await run(async () => {
  await measureControl();
  await measurePlay(CROWDED.length);
  await measurePlay(1000);
  await measureMemory();
});
