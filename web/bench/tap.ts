// The main thread's time for a tap that shows destinations, beside chessground's in the same run.
// Usage: tsx web/bench/tap.ts FOLDER, where FOLDER is the package @lichess-org/chessground.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Driver } from "../tests/driver.ts";
import { crowdedGame, FINGER_DOWN_MS, metric, open, run, SLOWDOWN, site, summary } from "./rig.ts";

const ROUNDS = 31;
/** Long enough for the frames that follow a tap. */
const SETTLE_MS = 250;
const SQUARES = "d1 d2 d3 d5 d6 a4 b4 c4 e4 f4 g4 h4 e5".split(" ");

interface Subject {
  hive: Driver;
  point: { x: number; y: number };
  destinations(): Promise<number>;
  times: number[];
}

async function ours(): Promise<Subject> {
  const hive = await crowdedGame();
  const destinations = async (): Promise<number> => (await hive.scene()).targets.length;
  return { hive, point: await hive.pointOfPiece("wA3"), destinations, times: [] };
}

async function chessground(folder: string): Promise<Subject> {
  const file = (path: string): string => readFileSync(join(folder, path), "utf8");
  const styles = ["base", "brown", "cburnett"].map((name) =>
    file(`assets/chessground.${name}.css`),
  );
  site.pages["/peer.js"] = file("dist/chessground.min.js");
  site.pages["/peer.html"] = `<!doctype html><meta name="viewport" content="width=device-width">
    <style>body { margin: 0 } ${styles.join("")}</style><div id="board" style="width: 360px; height: 360px"></div>
    <script type="module">
      import { Chessground } from "/peer.js";
      const dests = new Map([["d4", ${JSON.stringify(SQUARES)}]]);
      Chessground(board, { fen: "rnbqkbnr/pppppppp/8/8/3Q4/8/PPP1PPPP/RNB1KBNR", movable: { free: false, color: "white", dests } });
    </script>`;
  const hive = await open(`${site.origin}/peer.html`);
  const destinations = (): Promise<number> => hive.page.locator(".move-dest:visible").count();
  return { hive, point: { x: 3.5 * 45, y: 4.5 * 45 }, destinations, times: [] };
}

async function tap({ hive, point }: Subject): Promise<number> {
  const before = await metric(hive, "TaskDuration");
  await hive.touch("touchStart", [point]);
  await hive.page.waitForTimeout(FINGER_DOWN_MS);
  await hive.touch("touchEnd", []);
  await hive.page.waitForTimeout(SETTLE_MS);
  return ((await metric(hive, "TaskDuration")) - before) * 1000;
}

await run(async () => {
  const [folder] = process.argv.slice(2);
  assert.ok(folder, "Give the folder of @lichess-org/chessground");
  const subjects = { Hive: await ours(), chessground: await chessground(folder) };
  for (const { hive } of Object.values(subjects)) {
    await hive.devtools("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }
  const shown: Record<string, number> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, subject] of Object.entries(subjects)) {
      subject.times.push(await tap(subject));
      shown[name] = await subject.destinations();
      assert.ok(shown[name] >= SQUARES.length);
      await tap(subject);
      assert.equal(await subject.destinations(), 0);
    }
  }
  for (const [name, { times }] of Object.entries(subjects)) {
    console.log(`${name}, ${shown[name]} destinations: ${summary(times)}`);
  }
});
