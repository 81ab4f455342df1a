import { expect, test } from "vitest";
import { sayDate } from "./facts.ts";

test.each([
  ["2024.04.01", "Apr 1, 2024"],
  ["20-Jan-2024_14:53:24", "Jan 20, 2024"],
  ["2024.02.31", "2024.02.31"],
  ["last spring", "last spring"],
])("%s is shown as %s", (written, shown) => {
  expect(sayDate(written, { language: "en" })).toBe(shown);
});
