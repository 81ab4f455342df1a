// Times the engine's search in Chromium, on the game that `arena speed` plays natively.
// Usage: tsx scripts/wasm.ts engine && tsx scripts/bench-engine.ts
import { chromium } from "@playwright/test";
import type { EngineClient, GameData } from "../web/core/engine/index.ts";
import { hostEngine } from "../web/tests/engine-host.ts";
import { findChromium } from "./chromium.ts";

const host = await hostEngine();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  await page.goto(host.origin);
  const { nodes, seconds } = await page.evaluate(async (url) => {
    const engine: EngineClient = (await import(url)).createEngine();
    const expansions = { mosquito: true, ladybug: true, pillbug: true };
    const game: GameData = {
      rules: { expansions, opening: "tournament", repetition: "agreement" },
      moves: [],
    };
    const limits = { nodes: 100_000, lines: 1, timeMs: 60_000 };
    // The download and the browser's compiling are not timed.
    await engine.analyse(game, limits);
    const start = performance.now();
    let nodes = 0;
    while (game.moves.length < 40) {
      const analysis = await engine.analyse(game, limits);
      const best = analysis.lines[0]?.moves[0];
      if (best === undefined) break;
      game.moves = [...game.moves, best];
      nodes += analysis.nodes;
    }
    return { nodes, seconds: (performance.now() - start) / 1000 };
  }, `${host.origin}/client.js`);
  console.log(`${nodes} nodes in ${seconds.toFixed(2)} s: ${Math.round(nodes / seconds)} a second`);
} finally {
  await browser.close();
  host.close();
}
