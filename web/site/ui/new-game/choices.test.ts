import { expect, test, vi } from "vitest";
import { loadFromDisk } from "../../../tests/from-disk.ts";
import { lastChoices } from "./choices.ts";

vi.mock("../../state/surroundings.ts", () => ({}));
await loadFromDisk();

function choicesFrom(stored) {
  const getItem = (key) => (key === "hive.newGame" ? JSON.stringify(stored) : null);
  vi.stubGlobal("localStorage", Object.create({ getItem }));
  return lastChoices(undefined);
}

test("each remembered choice is kept, whichever others are missing or damaged", () => {
  const usual = choicesFrom(null);
  const stored = { opponent: { alone: true, level: "9" }, rules: 3, bestOf: "5", minutes: "x" };
  expect(choicesFrom(stored)).toEqual({
    ...usual,
    opponent: { ...usual.opponent, alone: true },
    bestOf: "5",
  });
});
