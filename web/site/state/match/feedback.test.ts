import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Clock, freshClock } from "./clock.ts";
import { stayAwake, warnOfLowTime } from "./feedback.ts";

const audio = { state: "running", currentTime: 0, resume: vi.fn(async () => {}) };
let tones = 0;

beforeEach(() => {
  vi.useFakeTimers();
  tones = 0;
  const ramp = { setValueAtTime: () => ramp, exponentialRampToValueAtTime() {} };
  class Node {
    gain = ramp;
    connect = (next) => next;
    start = () => tones++;
    stop() {}
  }
  vi.stubGlobal("OscillatorNode", Node);
  vi.stubGlobal("GainNode", Node);
  vi.stubGlobal("AudioContext", new Proxy(Node, { construct: () => audio }));
  vi.stubGlobal("requestAnimationFrame", (draw) => draw());
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("document", new EventTarget());
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const minute = (side) => new Clock(freshClock({ initial: 60_000, increment: 0 }), side);

test("low time sounds once, and not for a player who is elsewhere", () => {
  const clock = minute("white");
  warnOfLowTime(clock, "white");
  vi.advanceTimersByTime(39_000);
  expect(tones).toBe(0);
  vi.advanceTimersByTime(2000);
  expect(tones).toBe(2);
  for (const side of ["black", "white"]) {
    clock.handTo(side);
    vi.advanceTimersByTime(45_000);
  }
  expect(tones).toBe(2);
});

test("audio that iOS has interrupted is resumed", () => {
  audio.state = "interrupted";
  warnOfLowTime(minute("white"));
  vi.advanceTimersByTime(41_000);
  expect(audio.resume).toHaveBeenCalledOnce();
});

test("a wake lock that was denied is asked for at the next gesture, until it is held", async () => {
  const held = { released: false, release: vi.fn() };
  const request = vi.fn().mockRejectedValueOnce(new Error("No gesture")).mockResolvedValue(held);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const stop = stayAwake();
  for (const _ of [1, 2, 3]) document.dispatchEvent(new Event("pointerup"));
  await vi.runAllTimersAsync();
  expect(request).toHaveBeenCalledTimes(2);
  stop();
  await vi.runAllTimersAsync();
  expect(held.release).toHaveBeenCalledOnce();
});
