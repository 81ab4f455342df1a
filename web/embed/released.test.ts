// What hosts have written into their pages: puzzles' IDs, and the messages that they reword.
import "./element.ts";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { valuesOf } from "../core/i18n/slots.ts";
import { originalOf } from "../core/i18n/text.ts";
import { puzzles } from "../features/puzzle/puzzles.json";

const released = (name) => readFileSync(`web/tests/released/${name}.txt`, "utf8").trim();

test("every released puzzle keeps its ID and its number", () => {
  const ids = released("puzzles").split(/\s+/);
  expect(puzzles.slice(0, ids.length).map(({ id }) => id)).toEqual(ids);
});

test("every released message keeps its key, and the values that a wording may use", () => {
  const lost = released("messages")
    .split("\n")
    .filter((line) => {
      const [key, ...values] = line.split(" ");
      const text = originalOf(key);
      return !text || values.some((value) => !valuesOf(text).has(value));
    });
  expect(lost).toEqual([]);
});
