import { afterAll, expect, test, vi } from "vitest";
import { load } from "../../../tests/device.ts";
import { BLACK_WINS } from "../../../tests/games.ts";

vi.setConfig({ testTimeout: 60_000 });
afterAll(() => vi.unstubAllGlobals());

const RATED = { computer: { color: "white", level: 3 }, rated: true };

async function page() {
  await load();
  const { presets, Session } = await import("../../../core/game/session.ts");
  const { attemptOf, readMove } = await import("../../../core/game/typed.ts");
  const { Match } = await import("../match/match.ts");
  const current = await import("../match/current.ts");
  const attempt = (session, move) => attemptOf(readMove(session, move, "standard").value);
  return {
    ...current,
    ...(await import("../match/analysis.ts")),
    ...(await import("../storage/saved-game.ts")),
    ...(await import("../progress/games.ts")),
    ...(await import("./current.ts")),
    ...(await import("./entry.ts")),
    ...(await import("./played.ts")),
    attempt,
    start(plies, options) {
      const match = Match.start(Session.start(presets().classic), options);
      current.startMatch(match);
      for (const move of BLACK_WINS.slice(0, plies)) match.play(attempt(match.session, move));
      return match;
    },
  };
}

function resign(match) {
  match.ask("resign", "black");
  match.answer(true);
}

test.each([{ fair: true }, { helped: "white" }])(
  "%j stays on the table until it ends",
  async (terms) => {
    const { start, currentForAnalysis, releaseForAnalysis } = await page();
    const match = start(4, terms);
    expect([currentForAnalysis(), releaseForAnalysis(match.save())]).toEqual([undefined, false]);
    resign(match);
    expect([currentForAnalysis().free, releaseForAnalysis(match.save())]).toEqual([true, true]);
  },
);

test("a rated game is unrated by being taken, from the table or from My games", async () => {
  const { start, currentForAnalysis, releaseForAnalysis, flush, games } = await page();
  const shelved = start(4, RATED).save();
  await flush();
  const match = start(4, RATED);
  expect([currentForAnalysis().free, match.rated.value]).toEqual([false, true]);
  currentForAnalysis().take();
  expect(match.rated.value).toBe(false);
  releaseForAnalysis(shelved);
  await vi.waitFor(async () => expect((await games.get(shelved.id)).value.rated).toBe(false));

  const won = start(12, RATED);
  releaseForAnalysis(won.save());
  expect(won.rated.value).toBe(true);
});

test("a loss after an undone win does not claim the win's points", async () => {
  const { start, recordResult, ratingChange, winStands } = await page();
  const match = start(12, RATED);
  recordResult(match);
  expect([!!ratingChange(match), winStands(match)]).toEqual([true, false]);
  match.requestUndo();
  resign(match);
  expect([ratingChange(match), winStands(match)]).toEqual([undefined, true]);
});

test("only the moves made at the table count as played", async () => {
  const { start, reviewSavedGame, currentReview, playedSpan, attempt } = await page();
  const match = start(8, { ...RATED, rated: undefined });
  resign(match);
  reviewSavedGame({ ...match.save(), playedFrom: 4 });
  await vi.waitFor(() => expect(location.hash).toBe("#/review"), { timeout: 30_000 });
  const { state, session } = currentReview();
  const board = session.value;
  const span = () => playedSpan(state.value, board);
  for (const move of BLACK_WINS.slice(8, 10)) board.play(attempt(board, move));
  expect([board.view.value.ply, span()]).toEqual([10, { after: 4, until: 8 }]);
  for (const _ of [1, 2, 3, 4]) board.remove(board.view.value.node);
  board.play(attempt(board, "wB1 /wQ"));
  expect([board.view.value.ply, span()]).toEqual([7, { after: 4, until: 6 }]);
});
