// Gives the worker one task at a time, and replaces it when it dies or will not stop.
import type { Analysis } from "../../generated/engine.js";
import { noteFailedDownload } from "../download.ts";
import type { Connect, FromWorker, Link, Result, Results, Task } from "./protocol.ts";

/** A worker that has not stopped this long after being told to is terminated. */
const STOP_MS = 150;
/** A worker that is silent this much longer than its task can take has died. */
const SILENCE_MS = 4000;
/** The most that a worker's script may take to arrive, or a proof to finish. */
const SLOW_MS = 30_000;

/** `refused`: the request made no sense. `unavailable`: two workers in a row failed. */
export class EngineError extends Error {
  override readonly name = "EngineError";
  readonly kind: "refused" | "unavailable";

  constructor(kind: EngineError["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

interface Job {
  task: Task;
  retried: boolean;
  aborted: boolean;
  onUpdate: ((analysis: Analysis) => void) | undefined;
  resolve(result: Result): void;
  reject(reason: unknown): void;
}

export class TaskQueue {
  readonly #connect: Connect;
  readonly #wasmUrl: string;
  #waiting: Job[] = [];
  #running: Job | undefined;
  #link: Link | undefined;
  #hasSpoken = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(connect: Connect, wasmUrl: string) {
    this.#connect = connect;
    this.#wasmUrl = wasmUrl;
  }

  async run<T extends Task>(
    task: T,
    signal?: AbortSignal,
    onUpdate?: (analysis: Analysis) => void,
  ): Promise<Results[T["kind"]]> {
    signal?.throwIfAborted();
    // A copy, because the caller's game may move on while the task waits.
    const copy = structuredClone(task);
    let abort = (): void => {};
    try {
      const result = await new Promise<Result>((resolve, reject) => {
        const job: Job = { task: copy, retried: false, aborted: false, onUpdate, resolve, reject };
        abort = () => this.#abort(job, signal?.reason);
        signal?.addEventListener("abort", abort);
        this.#waiting.push(job);
        this.#startNext();
      });
      signal?.throwIfAborted();
      return result as Results[T["kind"]];
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  /** Aborts every task and ends the worker. A later task starts another. */
  close(): void {
    const jobs = [this.#running, ...this.#waiting.splice(0)];
    this.#terminate();
    this.#finish();
    for (const job of jobs) job?.reject(new DOMException("The engine was closed", "AbortError"));
  }

  #startNext(): void {
    if (this.#running) return;
    this.#running = this.#waiting.shift();
    if (!this.#running) return;
    try {
      this.#link ??= this.#open();
      this.#watch(this.#running);
      this.#link.send({ type: "run", task: this.#running.task, wasmUrl: this.#wasmUrl });
    } catch (error) {
      this.#crash(String(error));
    }
  }

  #open(): Link {
    this.#hasSpoken = false;
    const link: Link = this.#connect((message) => {
      if (link === this.#link) this.#receive(message);
    });
    return link;
  }

  #receive(message: FromWorker): void {
    const job = this.#running;
    this.#hasSpoken = true;
    if (message.type === "crashed") {
      this.#crash(message.message);
    } else if (message.type === "alive" || message.type === "update") {
      if (!job || job.aborted) return;
      this.#watch(job);
      if (message.type === "update") job.onUpdate?.(message.analysis);
    } else {
      if (message.type === "done") job?.resolve(message.result);
      if (message.type === "refused") job?.reject(new EngineError("refused", message.message));
      this.#finish();
    }
  }

  #abort(job: Job, reason: unknown): void {
    job.aborted = true;
    job.reject(reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (job !== this.#running) return;
    this.#link?.send({ type: "stop" });
    this.#crashAfter(STOP_MS);
  }

  /** A worker that the browser kills sends no event, so silence is the only sign. */
  #watch({ task }: Job): void {
    const searches = task.kind === "judge" ? 3 : 1;
    const busy = "limits" in task ? searches * task.limits.timeMs : SLOW_MS;
    this.#crashAfter(busy + (this.#hasSpoken ? SILENCE_MS : SLOW_MS));
  }

  #crashAfter(ms: number): void {
    clearTimeout(this.#timer);
    const longest = 2 ** 31 - 1;
    this.#timer = setTimeout(() => this.#crash("the worker is silent"), Math.min(ms, longest));
  }

  #crash(message: string): void {
    const job = this.#running;
    this.#terminate();
    if (job?.retried) {
      noteFailedDownload();
      job.reject(new EngineError("unavailable", message));
    } else if (job && !job.aborted) {
      job.retried = true;
      this.#waiting.unshift(job);
    }
    this.#finish();
  }

  #terminate(): void {
    this.#link?.terminate();
    this.#link = undefined;
  }

  #finish(): void {
    clearTimeout(this.#timer);
    this.#running = undefined;
    this.#startNext();
  }
}
