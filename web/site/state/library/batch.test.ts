import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Computer, initSync } from "../../../generated/engine.js";
import { file, libraryPage, pgnOf } from "../../../tests/library-page.ts";

vi.setConfig({ testTimeout: 30_000 });
initSync({ module: readFileSync("web/generated/engine_bg.wasm") });
const computer = new Computer();

const GAMES = [
  pgnOf({ White: "Ann", Black: "Bob", Result: "BlackWins" }),
  pgnOf({ White: "Bob", Black: "Ann" }, "1. wG1 2. bG1 wG1- 3. wQ -wG1"),
  pgnOf({ White: "Ann", Black: "Cy" }, "1. wA1 2. bG1 wA1- 3. wQ -wA1"),
  pgnOf({ White: "Bob", Black: "Cy" }, "1. wB1 2. bG1 wB1- 3. wQ -wB1"),
];

/** Loads the page anew. `engine.onJudge` is awaited before each move is judged. */
async function visit(device?) {
  const page = await libraryPage(device);
  const engine = { onJudge: vi.fn() };
  const { EngineError } = await import("../../../core/engine/queue.ts");
  const { EngineClient } = await import("../../../core/engine/client.ts");
  vi.spyOn(EngineClient.prototype, "judge").mockImplementation(async (game, move) => {
    await engine.onJudge();
    return computer.judge(game, move, { nodes: 100, timeMs: 60_000 });
  });
  vi.spyOn(EngineClient.prototype, "sumUp").mockImplementation(async (it) => computer.sumUp(it));
  const batch = await import("./batch.ts");
  const { savedReviews } = await import("../review/saved.ts");
  const { reviews } = await import("../storage/saved-review.ts");
  const left = async () =>
    batch.unreviewed(await batch.gamesOf(await page.loadList("all"), "Ann"), await savedReviews());
  const start = async () => batch.startBatch("Ann", await left());
  return { ...page, ...batch, engine, EngineError, savedReviews, reviews, left, start };
}

test("a batch that is cut off goes on after a reload, and judges no game twice", async () => {
  const first = await visit();
  await first.bring(file("games.pgn", ...GAMES));
  const cut = new Promise((reached) => {
    const { onJudge } = first.engine;
    onJudge.mockImplementation(() => onJudge.mock.calls.length > 3 && new Promise(reached));
  });
  void first.start();
  await cut;
  expect([first.latestBatch.value.left, first.cutOff.read().name]).toEqual([2, "Ann"]);

  const second = await visit(first.tab);
  await second.start();
  expect(second.engine.onJudge).toHaveBeenCalledTimes(6);
  expect([await second.left(), second.cutOff.read()]).toEqual([[], undefined]);
  const saved = await second.savedReviews();
  expect(saved.map(({ coach }) => coach.summary.until)).toEqual([3, 3, 3]);
});

test("it stops without the engine, and keeps what the user does to a review meanwhile", async () => {
  const page = await visit();
  await page.bring(file("games.pgn", ...GAMES));
  page.engine.onJudge.mockRejectedValueOnce(new page.EngineError("unavailable", "offline"));
  await page.start();
  expect([page.latestBatch.value.state, await page.savedReviews()]).toEqual(["unavailable", []]);

  const [noted, newer] = (await page.left()).map(({ blank }) => blank);
  await page.reviews.save({ ...newer, id: "newer", updated: 1, coach: { version: 99 } }, []);
  page.engine.onJudge.mockImplementationOnce(() =>
    page.reviews.save({ ...noted, id: "noted", updated: 1, past: [{ link: "before" }] }, []),
  );
  await page.start();
  expect(await page.savedReviews()).toHaveLength(3);
  expect((await page.reviews.get("newer")).value.coach).toEqual({ version: 99 });
  const { past, coach } = (await page.reviews.get("noted")).value;
  expect([past, coach.moves.length]).toEqual([[{ link: "before" }], 3]);
});
