import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Analysis } from "../../generated/engine.js";
import type { FromWorker, Task, ToWorker } from "./protocol.ts";
import { TaskQueue } from "./queue.ts";

interface FakeWorker {
  heard: ToWorker["type"][];
  terminated: boolean;
  say(message: FromWorker): void;
}

const expansions = { mosquito: false, ladybug: false, pillbug: false };
const task: Task = {
  kind: "search",
  game: { rules: { expansions, opening: "free", repetition: "agreement" }, moves: [] },
  limits: { timeMs: 1000 },
};
const found = (depth: number): Analysis => ({ lines: [], depth, nodes: 0 });
const done = (depth: number): FromWorker => ({ type: "done", result: found(depth) });

let workers: FakeWorker[];
let queue: TaskQueue;

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  queue = new TaskQueue((say) => {
    const worker: FakeWorker = { heard: [], terminated: false, say };
    workers.push(worker);
    return {
      send: ({ type }) => worker.heard.push(type),
      terminate: () => {
        worker.terminated = true;
      },
    };
  }, "engine.wasm");
});
afterEach(() => vi.useRealTimers());

test("the worker starts on first use, and runs tasks one at a time", async () => {
  expect(workers).toEqual([]);
  const results = Promise.all([queue.run(task), queue.run(task)]);
  expect(workers[0]?.heard).toEqual(["run"]);
  workers[0]?.say(done(1));
  workers[0]?.say(done(2));
  expect(await results).toEqual([found(1), found(2)]);
  vi.runAllTimers();
  expect(workers).toMatchObject([{ heard: ["run", "run"], terminated: false }]);
});

test("a late answer goes to nobody, not even to the next task", async () => {
  const [controller, onUpdate] = [new AbortController(), vi.fn()];
  const first = queue.run(task, controller.signal, onUpdate);
  const second = queue.run(task);
  controller.abort();
  workers[0]?.say({ type: "update", analysis: found(1) });
  workers[0]?.say(done(1));
  workers[0]?.say(done(2));
  await expect(first).rejects.toMatchObject({ name: "AbortError" });
  expect(await second).toEqual(found(2));
  expect(onUpdate).not.toHaveBeenCalled();
  expect(workers[0]?.heard).toEqual(["run", "stop", "run"]);
});

test("an abort just after the answer still withholds it", async () => {
  const controller = new AbortController();
  const result = queue.run(task, controller.signal);
  workers[0]?.say(done(1));
  controller.abort();
  await expect(result).rejects.toMatchObject({ name: "AbortError" });
});

test("a task aborted before its turn never runs", async () => {
  await expect(queue.run(task, AbortSignal.abort())).rejects.toMatchObject({ name: "AbortError" });
  const controller = new AbortController();
  const [first, second] = [queue.run(task), queue.run(task, controller.signal)];
  controller.abort();
  await expect(second).rejects.toMatchObject({ name: "AbortError" });
  workers[0]?.say(done(1));
  await first;
  expect(workers[0]?.heard).toEqual(["run"]);
});

test("a worker that will not stop is terminated", async () => {
  const controller = new AbortController();
  const [first, second] = [queue.run(task, controller.signal), queue.run(task)];
  controller.abort();
  await expect(first).rejects.toMatchObject({ name: "AbortError" });
  vi.advanceTimersByTime(200);
  expect(workers.map(({ terminated }) => terminated)).toEqual([true, false]);
  workers[0]?.say(done(1));
  workers[1]?.say(done(2));
  expect(await second).toEqual(found(2));
});

test("a task is tried again when its worker dies without a word", async () => {
  const result = queue.run(task);
  for (let beat = 0; beat < 20; beat++) {
    workers[0]?.say({ type: "alive" });
    vi.advanceTimersByTime(1000);
  }
  expect(workers).toHaveLength(1);
  vi.advanceTimersByTime(5000);
  workers[1]?.say(done(3));
  expect(await result).toEqual(found(3));
});

test("a task is tried again only once, and the next starts afresh", async () => {
  const [first, second] = [queue.run(task), queue.run(task)];
  workers[0]?.say({ type: "crashed", message: "one" });
  workers[1]?.say({ type: "crashed", message: "two" });
  await expect(first).rejects.toMatchObject({ kind: "unavailable", message: "two" });
  workers[2]?.say(done(1));
  expect(await second).toEqual(found(1));
});

test("a worker that cannot be made is reported", async () => {
  const forbidden = new TaskQueue(() => {
    throw new Error("forbidden");
  }, "");
  await expect(forbidden.run(task)).rejects.toMatchObject({ kind: "unavailable" });
});

test("closing aborts every task and ends the worker", async () => {
  const results = Promise.allSettled([queue.run(task), queue.run(task)]);
  queue.close();
  expect(await results).toMatchObject(Array(2).fill({ reason: { name: "AbortError" } }));
  expect(workers).toMatchObject([{ terminated: true }]);
});
