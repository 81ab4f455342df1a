/** Plays lessons and puzzles in a browser, with a finger. */
import { readFileSync } from "node:fs";
import { Driver } from "./driver.ts";
import { expect } from "./fixtures.ts";

const { puzzles } = JSON.parse(readFileSync("web/features/puzzle/puzzles.json", "utf8"));
export const WINS_IN_ONE = puzzles.filter(({ goal, moves }) => goal === "win" && moves === 1);
export const WIN_IN_TWO = puzzles.find(({ game, moves }) => game === "Base" && moves === 2);
export const PRAISE = "At the first try, without help";

/** Taps a piece and then, unless the piece is refused, a cell. */
export async function tapOut(board, move) {
  const [piece, q, r] = move.split(/[ ,]/);
  await board.tap(await board.pointOfPiece(piece), "touch");
  if (!(await board.scene()).selected) return;
  await board.tap(await board.pointOf({ q: Number(q), r: Number(r) }), "touch");
  // Late in the game the cells are smaller than a finger, and the board asks first.
  if ((await board.scene()).ghost) await board.button("Play").click();
}

export function tutorialOf(page) {
  return {
    board: new Driver(page, page.locator("hive-board")),
    coach: page.locator(".learn-coach"),
    button: (name) => page.locator(".learn-tutorial > footer").getByRole("button", { name }),
    expectStep: (number) => expect(page.getByText(`Step ${number} of`)).toBeVisible(),
  };
}

/** A winning and a losing move of a win in one, as text, by the package's game API. */
export async function answersTo({ position, game: rules }) {
  const { createGame } = await import("../../dist/hive-game.js");
  const game = await createGame({ position, rules });
  const { turn } = game.state;
  const wins = (move) => {
    game.play(move);
    const { ending } = game.state;
    game.undo();
    return ending?.winner === turn;
  };
  const moves = game.legalMoves();
  return { right: moves.find(wins)?.text, wrong: moves.find((move) => !wins(move)).text };
}
