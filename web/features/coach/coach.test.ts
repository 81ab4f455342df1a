import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { EngineError } from "../../core/engine/index.ts";
import { engine } from "../../core/engine/shared.ts";
import { mainLine, writeLines } from "../../core/game/lines.ts";
import { Picker } from "../../core/game/picker.ts";
import { presets, Session } from "../../core/game/session.ts";
import { attemptOf, readMove } from "../../core/game/typed.ts";
import { loadLanguage } from "../../core/i18n/text.ts";
import { Computer, initSync as initEngine } from "../../generated/engine.js";
import { initSync as initRules } from "../../generated/game.js";
import { BEFORE_A_THROW, BLACK_WINS, FORCES_A_PASS } from "../../tests/games.ts";
import { analysing, Coach } from "./coach.ts";
import { describeBetter, explain } from "./reasons.ts";
import { tellStory } from "./story.ts";

vi.setConfig({ testTimeout: 60_000 });
initRules({ module: readFileSync("web/generated/game_bg.wasm") });
initEngine({ module: readFileSync("web/generated/engine_bg.wasm") });
await loadLanguage("ko");
const computer = new Computer();
const limits = { nodes: 3000, timeMs: 60_000 };
const settle = () => vi.runAllTimersAsync();

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(engine, "judge").mockImplementation(async (game, move, { signal }) => {
    await undefined;
    signal.throwIfAborted();
    return computer.judge(game, move, limits);
  });
  vi.spyOn(engine, "sumUp").mockImplementation(async (judged) => computer.sumUp(judged));
  vi.spyOn(engine, "analyse").mockImplementation(async (game) => {
    const thought = computer.start(game, { ...limits, lines: 3 });
    while (!thought.finished) thought.step();
    return thought.analysis();
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  analysing.value = false;
});

function play(session, ...moves) {
  for (const move of moves) session.play(attemptOf(readMove(session, move, "standard").value));
  return session;
}

function coachAt(moves, keeper?) {
  const picker = new Picker(play(Session.start(presets().classic), ...moves));
  const coach = new Coach(picker, undefined, keeper);
  onTestFinished(coach.start());
  return coach;
}

async function reviewed(moves, keeper?) {
  const coach = coachAt(moves, keeper);
  coach.startReview();
  await settle();
  return coach;
}

/** Black could win at once, and places a tile instead. */
const MISSED_WIN = [...BLACK_WINS.slice(0, -1), "bG1 bQ/"];

test("a move that was only tried is judged, and counts against nobody", async () => {
  const played = await reviewed(MISSED_WIN.slice(0, -1));
  const tried = await reviewed(MISSED_WIN, { keep() {}, played: () => ({ after: 0, until: 11 }) });
  expect(tried.note.value.fault).toBe("missedWin");
  const verdict = ({ review }) => [
    review.accuracy("black"),
    review.moments("black").map(({ ply }) => ply),
  ];
  expect(verdict(tried)).toEqual(verdict(played));
});

test("a missed win is marked and explained in both languages", async () => {
  const coach = await reviewed(MISSED_WIN);
  const note = coach.note.value;
  expect(note).toMatchObject({ ply: 12, color: "black", fault: "missedWin" });
  const say = (language) => explain(note, "black", coach.session.view.value, { language });
  expect(say("en")).toMatch(/^Black had a win in 1\./);
  expect(say("ko")).toMatch(/^흑에게 1수 승리가 있었습니다\./);
  coach.playBetter(note);
  expect(coach.session.view.value).toMatchObject({
    onMainLine: false,
    ending: { winner: "black" },
  });
});

test("a won game's last position has no evaluation", async () => {
  const coach = await reviewed(BLACK_WINS);
  const nodes = mainLine(coach.session);
  coach.session.goTo(nodes.at(-2));
  expect(coach.evaluation.value.forced).toEqual({ winner: "black", moves: 1 });
  coach.session.goTo(nodes.at(-1));
  expect(coach.evaluation.value).toBeUndefined();
});

test("a forced pass is no fault, and keeps the colours in step", async () => {
  const { review } = await reviewed(FORCES_A_PASS);
  expect(review.notes.value).toHaveLength(7);
  expect(review.notes.value.at(-1)).toMatchObject({ color: "white", fault: undefined });
});

test("a change to the main line drops only the verdicts after it", async () => {
  const coach = await reviewed(BLACK_WINS);
  const { session, review } = coach;
  session.goTo(mainLine(session)[7]);
  play(session, "wB1 -wA1");
  expect(review.notes.value).toHaveLength(12);
  session.promote(session.view.value.node);
  expect([review.notes.value.length, review.total.value]).toEqual([8, 9]);
  engine.judge.mockClear();
  coach.startReview();
  await settle();
  expect([review.notes.value.length, engine.judge.mock.calls.length]).toEqual([9, 1]);
});

test("a review is kept for the same game, and not for one that only starts alike", async () => {
  const keeper = {
    stored: undefined,
    keep(report) {
      keeper.stored = JSON.parse(JSON.stringify(report));
    },
  };
  const { review } = await reviewed(MISSED_WIN, keeper);
  expect(coachAt(MISSED_WIN, keeper).review.notes.value).toHaveLength(12);
  expect(coachAt(MISSED_WIN, keeper).review.notes.value).toEqual(review.notes.value);
  expect(coachAt(BLACK_WINS).review.notes.value).toEqual([]);
  // Even with that report, the other game takes no verdict on a move that it does not have.
  expect(coachAt(BLACK_WINS, keeper).review.notes.value).toHaveLength(11);

  keeper.stored.moves[5].judgement.best = null;
  expect(coachAt(MISSED_WIN, keeper).review.notes.value).toHaveLength(5);
  keeper.stored.version++;
  expect(coachAt(MISSED_WIN, keeper).review.notes.value).toEqual([]);
});

test("a loss is told to the loser, from their own moves, and follows the result", async () => {
  const { review, session } = await reviewed(BLACK_WINS);
  expect(new Set(review.moments().map(({ color }) => color))).toEqual(new Set(["white"]));
  expect(review.moments("black")[0].color).toBe("black");
  const tell = (reader) => tellStory(review, { language: "en" }, reader);
  expect(tell("white")).toEqual([expect.stringMatching(/your chances/), expect.any(String)]);
  expect(tell("black")[0]).toMatch(/White’s chances/);

  session.remove(mainLine(session).at(-1));
  await settle();
  expect([tell("white"), review.moments("white").length > 0]).toEqual([[], true]);
  session.setEnding({ how: "agreement" });
  await settle();
  expect(tell("white")[0]).toBe("The game was drawn.");
});

test("the last release's review keeps its verdicts and figures until it is run again", async () => {
  const released = JSON.parse(readFileSync("web/tests/released/0.2/storage.json", "utf8"));
  const find = (value) =>
    value?.coach ? [value] : value instanceof Object ? Object.values(value).flatMap(find) : [];
  const [{ link, coach: stored }] = find(released);
  const keeper = { stored, keep: vi.fn() };
  const coach = new Coach(new Picker(Session.fromLink(link).value), undefined, keeper);
  onTestFinished(coach.start());
  const { review } = coach;
  coach.startReview();
  await settle();
  expect(engine.judge).not.toHaveBeenCalled();
  expect(keeper.keep.mock.lastCall[0]).toMatchObject(stored);
  expect([review.accuracy("white"), review.accuracy("black")]).toEqual([11, 52]);
  expect(review.summary.value.story).toBeUndefined();

  engine.judge.mockRejectedValueOnce(new EngineError("unavailable", "offline"));
  coach.startReview(true);
  await settle();
  expect(review.report.value).toMatchObject(stored);
  coach.startReview(true);
  await settle();
  expect([review.outdated.value, review.complete.value]).toEqual([false, true]);
});

test("a review that fails can be started again", async () => {
  engine.judge.mockRejectedValueOnce(new EngineError("unavailable", "offline"));
  const coach = await reviewed(BLACK_WINS);
  expect(coach.review.state.value).toBe("failed");
  coach.startReview();
  await settle();
  expect(coach.review.notes.value).toHaveLength(12);
});

test("a retry judges each try, and a bad one leaves no trace", async () => {
  const coach = await reviewed(MISSED_WIN);
  const { session } = coach;
  const record = session.pgn();
  coach.startRetry(coach.note.value);
  const retry = coach.retry.value;
  for (const [move, phase] of [
    ["bG1 bQ/", "same"],
    ["bB1 bQ/", "worse"],
  ]) {
    play(session, move);
    await settle();
    expect(retry.phase.value).toBe(phase);
    retry.again();
    expect([retry.phase.value, session.pgn()]).toEqual(["find", record]);
  }
  play(session, BLACK_WINS.at(-1));
  await settle();
  expect(retry.phase.value).toBe("best");
  session.goTo(0);
  expect(coach.retry.value).toBeUndefined();
});

test("analysis follows the cursor, and never shows another position's lines", async () => {
  const coach = coachAt(BLACK_WINS.slice(0, -1));
  const { session } = coach;
  session.setEnding({ how: "resignation", winner: "black" });
  await settle();
  expect(engine.analyse).not.toHaveBeenCalled();

  analysing.value = true;
  await settle();
  const [best] = coach.lines.value;
  expect(best.evaluation.forced).toEqual({ winner: "black", moves: 1 });
  expect(writeLines(session, [best.moves], "standard")[0]).toHaveLength(1);
  session.setComment(session.view.value.node, "The same position");
  expect(coach.lines.value).toHaveLength(3);

  coach.play(best.moves);
  expect(coach.lines.value).toEqual([]);
  await settle();
  expect(engine.analyse).toHaveBeenCalledTimes(1);
});

test.each([
  [BLACK_WINS.slice(0, 2), "wA1 -wQ", "bring in the Ant"],
  [BLACK_WINS.slice(0, 7), "bA1 wQ/", "move the Ant"],
  [BLACK_WINS.slice(0, 6), "wG1 wQ\\", "jump with the Grasshopper"],
  [FORCES_A_PASS.slice(0, 5), "bB1 wQ", "climb with the Beetle"],
  [FORCES_A_PASS, "bB1 wQ-", "climb down with the Beetle"],
  [BEFORE_A_THROW, "bQ wP/", "throw Black’s Queen"],
])("the better move is put in words (%#)", (moves, text, words) => {
  const { ultimate } = presets();
  const session = play(Session.start({ ...ultimate, opening: "free" }), ...moves);
  session.passIfForced();
  const move = attemptOf(readMove(session, text, "standard").value);
  expect(describeBetter(move, session.view.value, { language: "en" })).toBe(`Better: ${words}`);
});
