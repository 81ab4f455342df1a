import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Session } from "../../../core/game/session.ts";
import { initSync } from "../../../generated/game.js";
import { games } from "../../state/storage/saved-game.ts";
import { lastPosition, readLibrary } from "./library.ts";

initSync({ module: readFileSync("web/generated/game_bg.wasm") });

const TAGS = '[GameType "Base"]\n[White "Ann"]\n[Black "Ben"]';

test("a long list of saved games is read without replaying them all", async () => {
  for (let number = 0; number < 200; number++) {
    const moves = number === 0 ? "1. wS1\n2. bG1 wQ-\n" : "1. wS1\n2. bG1 wS1-\n3. wQ -wS1\n";
    const result = number % 2 ? "BlackWins" : "InProgress";
    const pgn = `${TAGS}\n[Round "${number}"]\n[Result "${result}"]\n\n${moves}`;
    await games.save({ id: `g${number}`, created: number, updated: number, pgn, undone: [] }, []);
  }
  const replays = vi.spyOn(Session.prototype, "dispose");
  const summaries = (await readLibrary()).flatMap(({ content }) =>
    typeof content === "string" ? [] : content,
  );
  expect(summaries).toHaveLength(200);
  expect(replays.mock.calls.length).toBeLessThan(30);
  expect(summaries.slice(100, 102)).toMatchObject([
    { names: { white: "Ann", black: "Ben" }, plies: 3, ending: { winner: "black" } },
    { turn: "black", ending: undefined },
  ]);
  expect(summaries.slice(-2).map(({ game }) => lastPosition(game)?.tiles.length)).toEqual([
    3,
    undefined,
  ]);
});
