import { expect, test } from "vitest";
import { formatPoints } from "../../state/match/terms.ts";
import { scores } from "./scores.ts";

const game = (white, black, winner) => ({ names: { white, black }, winner });

test("a pair keeps its score across colours and spellings", () => {
  const games = [
    game("Left", "Right", "white"),
    game("right", "LEFT", "black"),
    game("Right", "Left", undefined),
    game("", "Left", "black"),
    game("Left", "Other", "black"),
  ];
  expect(scores(games)).toEqual([
    { players: ["Left", "Right"], points: [2.5, 0.5] },
    { players: ["Left", "Other"], points: [0, 1] },
  ]);
  expect([0, 0.5, 2.5].map(formatPoints)).toEqual(["0", "½", "2½"]);
});
