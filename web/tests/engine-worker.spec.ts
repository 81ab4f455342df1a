// The engine's real worker, under the policies that docs/engine.md promises.
import { expect, type JSHandle, type Page, test } from "@playwright/test";
import type { EngineClient, GameData } from "../core/engine/index.ts";
import { type EngineHost, hostEngine } from "./engine-host.ts";

const expansions = { mosquito: true, ladybug: true, pillbug: true };
const game: GameData = {
  rules: { expansions, opening: "tournament", repetition: "agreement" },
  moves: [],
};
const firstMove = { piece: expect.stringMatching(/^w/), to: { q: 0, r: 0 } };

let host: EngineHost;
test.beforeAll(async () => {
  host = await hostEngine("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
});
test.afterAll(() => host.close());

async function open(page: Page, origin = host.origin): Promise<JSHandle<EngineClient>> {
  await page.goto(origin);
  return page.evaluateHandle(
    async (url) => (await import(url)).createEngine(),
    `${host.origin}/client.js`,
  );
}

function play(engine: JSHandle<EngineClient>): Promise<unknown> {
  return engine.evaluate((client, data) => client.play(data, { level: 3, timeMs: 100 }), game);
}

test("the engine loads on first use, under a strict policy and with the wrong type", async ({
  page,
}) => {
  host.requests.length = 0;
  const engine = await open(page);
  const assets = () => host.requests.filter((path) => path.startsWith("/assets/"));
  expect(assets()).toEqual([]);
  expect(await play(engine)).toEqual(firstMove);
  expect(assets()).toHaveLength(2);
});

test("the engine loads from another origin", async ({ page }) => {
  const other = host.origin;
  const site = await hostEngine(
    `default-src 'self'; script-src ${other} 'wasm-unsafe-eval'; worker-src blob: ${other}; connect-src ${other}`,
  );
  try {
    expect(await play(await open(page, site.origin))).toEqual(firstMove);
  } finally {
    site.close();
  }
});

test("an endless analysis is aborted, and the next request is answered", async ({ page }) => {
  const engine = await open(page);
  const ending = await engine.evaluate((client, data) => {
    const controller = new AbortController();
    const onUpdate = ({ depth }: { depth: number }) => depth === 4 && controller.abort();
    const options = { timeMs: 3_600_000, signal: controller.signal, onUpdate };
    return client.analyse(data, options).catch((error: Error) => error.name);
  }, game);
  expect(ending).toBe("AbortError");
  expect(await play(engine)).toEqual(firstMove);
});

test("play goes on after the worker dies", async ({ page }) => {
  const engine = await open(page);
  await play(engine);
  const [worker] = page.workers();
  if (!worker) throw new Error("there is no worker");
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);
  expect(await play(engine)).toEqual(firstMove);
});
