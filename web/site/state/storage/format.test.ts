import { expect, test } from "vitest";
import { inspect, stamped } from "./format.ts";

const FORMAT = {
  migrations: [({ seconds }) => ({ ms: seconds * 1000 }), ({ ms }) => ({ time: { ms } })],
  read: ({ time }) => (time?.ms >= 0 ? { time } : undefined),
};

test.each([
  [{ version: 1, seconds: 2 }],
  [{ seconds: 2 }],
  [{ version: 2, ms: 2000 }],
  [stamped(FORMAT, { time: { ms: 2000 } })],
])("%j is brought up to date", (raw) => {
  expect(inspect(FORMAT, raw)).toEqual({ state: "whole", value: { time: { ms: 2000 } } });
});

test.each([
  [{ version: 4, time: { ms: 1 } }, "newer"],
  [{ version: 0, seconds: 2 }, "damaged"],
  [{ version: "1", seconds: 2 }, "damaged"],
  [{ version: 3, seconds: 2 }, "damaged"],
  [null, "damaged"],
])("%j is %s, and is handed back as it is", (raw, state) => {
  expect(inspect(FORMAT, raw)).toEqual({ state, raw });
});
