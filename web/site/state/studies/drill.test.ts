import { afterEach, describe, expect, test, vi } from "vitest";
import { hasShared, sharedFile, studiesPage } from "../../../tests/studies-page.ts";

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => vi.useRealTimers());

const DAY_MS = 86_400_000;

async function drillOf(side, ...chapters) {
  const { Drill, openRecord } = await studiesPage();
  const { playTyped } = await import("../../../core/game/typed.ts");
  const drill = await Drill.of(
    chapters.map((pgn) => openRecord(pgn).link()),
    side,
  );
  vi.useFakeTimers();
  drill.start("due");
  /** Returns the state after the page's reply to the last of them. */
  const play = (...moves) => {
    for (const move of moves) {
      vi.runAllTimers();
      expect(playTyped(drill.picker.value, move, "standard"), move).toBe(true);
    }
    vi.runAllTimers();
    return drill.state.value;
  };
  return { drill, play };
}

test("the user chooses among the chapters, and the page follows a line that is mirrored", async () => {
  const spider = "1. wS1 2. bG1 wS1- 3. wQ \\wS1 4. bQ bG1/ 5. wA1 -wS1";
  const { drill, play } = await drillOf("black", spider, "1. wS1 2. bA1 wS1-");
  expect(play("bA1 wS1-")).toBe("clean");
  drill.nextLine();
  expect(play("bA1 wS1-")).toBe("another");
  expect(play("bG1 wS1-")).toBe("recall");
  expect(drill.picker.value.session.pgn()).toContain("wQ \\wS1");
  expect(play("bQ bG1/")).toBe("finished");

  drill.start("all");
  expect(play("bG1 -wS1")).toBe("recall");
  const { tiles } = drill.picker.value.session.view.value;
  const isNorth = tiles.find(({ piece }) => piece === "wQ").cell.r < 0;
  expect(play(isNorth ? "bQ \\bG1" : "bQ /bG1")).toBe("clean");
});

test("a line comes back after longer and longer, and tomorrow after a slip", async () => {
  const { drill, play } = await drillOf("white", "1. wS1 (1. wQ? {Too early})");
  const dueAfter = (days) => {
    vi.setSystemTime(Date.now() + days * DAY_MS);
    drill.start("due");
    return drill.round === 1;
  };
  expect(play("wS1")).toBe("finished");
  expect([dueAfter(1), dueAfter(1)]).toEqual([false, true]);
  play("wS1");
  expect([dueAfter(4), dueAfter(1)]).toEqual([false, true]);
  expect([play("wQ"), drill.comment.value, play("wS1")]).toEqual(["wrong", "Too early", "slipped"]);
  drill.nextLine();
  expect(play("wS1")).toBe("finished");
  expect([dueAfter(0), dueAfter(1)]).toEqual([false, true]);
});

describe.skipIf(!hasShared)("the shared collections", () => {
  const plies = async (name, side) => {
    const { drill } = await drillOf(side, await sharedFile(name).text());
    vi.useRealTimers();
    return drill.lines.map(({ keys }) => keys.length - 1);
  };

  test("drill-bad has one line for White", async () => {
    expect([await plies("drill-bad", "white"), await plies("drill-bad", "black")]).toEqual([
      [4],
      [4, 4],
    ]);
  });

  test("drill-transpose goes on into the main line", async () => {
    expect(await plies("drill-transpose", "white")).toEqual([9, 9]);
  });
});
