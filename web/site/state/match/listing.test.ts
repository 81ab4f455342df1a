import { expect, test } from "vitest";
import { groupMatches, opensOnTable } from "./listing.ts";

const WHITE_WINS = { how: "resignation", winner: "white" };

/** Games are named in the order of their start. */
function listed(name, [white, black], ending?, id?) {
  const time = name.charCodeAt(0);
  const series = { id, bestOf: 3, white, black };
  return { game: { id: name, created: time, updated: time, series }, ending, turn: "white" };
}

test("matches that were saved without an ID are told apart, and go on under one", () => {
  const matches = groupMatches([
    listed("a", [0, 0], WHITE_WINS),
    listed("b", [0, 1], WHITE_WINS),
    listed("c", [0, 0], WHITE_WINS),
    listed("d", [1, 1], WHITE_WINS, "b"),
  ]);
  expect(matches.map((games) => games.map(({ game }) => game.id).join(""))).toEqual(["dba", "c"]);
  expect(matches.map(([latest]) => opensOnTable(latest))).toEqual([false, true]);
});
