// The worker's side: loads the engine, and runs tasks in slices so that it can hear "stop".
import init, { Computer, type Thought } from "../../generated/engine.js";
import { loadWasm } from "../download.ts";
import type { FromWorker, Result, Task, ToWorker } from "./protocol.ts";

const SLICE_MS = 20;
const HEARTBEAT_MS = 1000;

/** Returns the handler of the page's messages. */
export function serve(send: (message: FromWorker) => void): (message: ToWorker) => void {
  let computer: Computer | undefined;
  let stopped = false;

  async function think(thought: Thought): Promise<Result> {
    let sliceEnd = performance.now() + SLICE_MS;
    while (!thought.finished && !stopped) {
      if (thought.step()) send({ type: "update", analysis: thought.analysis() });
      if (performance.now() >= sliceEnd) {
        await nextTask();
        sliceEnd = performance.now() + SLICE_MS;
      }
    }
    const analysis = thought.analysis();
    thought.free();
    return analysis;
  }

  function perform(engine: Computer, task: Task): Result | Promise<Result> {
    switch (task.kind) {
      case "search":
        return think(engine.start(task.game, task.limits));
      case "judge":
        return engine.judge(task.game, task.move, task.limits);
      case "sumUp":
        return engine.sumUp(task.judged);
      case "check":
        return engine.checkPuzzleMove(task.game, task.move, task.moves);
      case "solve":
        return engine.solve(task.game, task.moves);
    }
  }

  async function run(task: Task, wasmUrl: string): Promise<FromWorker> {
    const heartbeat = setInterval(() => send({ type: "alive" }), HEARTBEAT_MS);
    try {
      computer ??= await load(wasmUrl);
      const result = stopped ? undefined : await perform(computer, task);
      return stopped ? { type: "stopped" } : { type: "done", result };
    } catch (error) {
      const broken = !computer || error instanceof WebAssembly.RuntimeError;
      const message = error instanceof Error ? error.message : String(error);
      return { type: broken ? "crashed" : "refused", message };
    } finally {
      clearInterval(heartbeat);
    }
  }

  return (message) => {
    stopped = message.type === "stop";
    if (message.type === "run") void run(message.task, message.wasmUrl).then(send);
  };
}

async function load(wasmUrl: string): Promise<Computer> {
  await loadWasm(wasmUrl, init);
  return new Computer();
}

/** Lets waiting messages and timers run, without the delay that browsers add to a timeout. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
