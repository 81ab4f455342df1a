import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { presets, Session } from "../../../core/game/session.ts";
import { playTyped } from "../../../core/game/typed.ts";
import { initSync } from "../../../generated/game.js";
import { answererOf, Match } from "./match.ts";

initSync({ module: readFileSync("web/generated/game_bg.wasm") });
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const TIMED = { timeControl: { initial: 300_000, increment: 30_000 } };
const COMPUTER = { computer: { color: "black", level: 1 } };

const wait = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const ply = (match) => match.live.value.ply;
const seconds = ({ clock }) => [clock.left("white") / 1000, clock.left("black") / 1000];

function play(match, plies = 1) {
  for (let count = 0; count < plies; count++) match.play(match.live.value.moves[0]);
}

function after(plies, options?) {
  const match = Match.start(Session.start(presets().classic), options);
  play(match, plies);
  return match;
}

function agree(match, kind, by) {
  match.ask(kind, by);
  match.answer(true);
}

describe("taking back", () => {
  test("a casual game undoes and redoes at once, and a new move ends the redoing", () => {
    const match = after(3);
    const record = match.session.pgn();
    for (const _ of [1, 2]) match.requestUndo();
    expect(ply(match)).toBe(1);
    for (const _ of [1, 2, 3]) match.requestRedo();
    expect(match.session.pgn()).toBe(record);
    match.requestUndo();
    play(match);
    expect(match.undone.value).toEqual([]);
  });

  test("with a clock the mover asks, and a refusal changes nothing", () => {
    const match = after(3, TIMED);
    match.requestUndo();
    expect(match.request.value).toEqual({ kind: "takeBack", by: "white" });
    expect(answererOf(match.request.value)).toBe("black");
    match.answer(false);
    expect([ply(match), match.request.value]).toEqual([3, undefined]);
  });

  test("the reply goes too, and a player who has not moved has nothing to take back", () => {
    const match = after(4);
    agree(match, "takeBack", "white");
    expect(ply(match)).toBe(2);
    expect(["white", "black"].map((color) => after(1).canTakeBack(color))).toEqual([true, false]);
  });

  test("a withdrawn move is played again only if its player agrees, even after a reload", () => {
    const first = after(3);
    agree(first, "takeBack", "white");
    const match = Match.resume(first.save());
    match.requestRedo();
    expect([ply(match), answererOf(match.request.value)]).toEqual([2, "white"]);
    match.answer(true);
    expect(ply(match)).toBe(3);
  });

  test("it is the player who resigned who asks to play on, and no move is lost", () => {
    const match = after(3, TIMED);
    agree(match, "resign", "black");
    match.requestUndo();
    expect([match.request.value.by, match.declared]).toEqual(["black", "resignation"]);
    match.answer(true);
    expect([ply(match), match.live.value.ending]).toEqual([3, undefined]);
    expect(seconds(match)).toEqual([330, 330]);
  });

  test("against the computer, a move and its reply go and come back together", () => {
    const match = after(4, COMPUTER);
    match.requestUndo();
    expect(ply(match)).toBe(2);
    match.requestRedo();
    expect(ply(match)).toBe(4);
    expect(after(1, { computer: { color: "white", level: 1 } }).canUndo).toBe(false);
  });
});

describe("clocks", () => {
  test("a move's increment goes with it, and comes back with it", () => {
    const match = after(2, TIMED);
    for (const _ of [1, 2, 3]) {
      wait(1);
      play(match);
      agree(match, "takeBack", "white");
    }
    expect(seconds(match)).toEqual([297, 330]);
    match.requestRedo();
    match.answer(true);
    expect(seconds(match)).toEqual([327, 330]);
  });

  test("the first move earned nothing, so nothing is withdrawn", () => {
    const match = after(2, TIMED);
    agree(match, "takeBack", "white");
    wait(10);
    expect(seconds(match)).toEqual([300, 300]);
  });

  test("a take-back does not lose on time", () => {
    const match = after(4, TIMED);
    wait(320);
    agree(match, "takeBack", "white");
    expect([seconds(match), match.live.value.ending]).toEqual([[5, 330], undefined]);
  });

  test.each([
    ["a move", (match) => play(match)],
    ["a pause", (match) => match.setPaused(true)],
    ["a take-back", (match) => agree(match, "takeBack", "black")],
    ["a draw", (match) => agree(match, "draw", "white")],
  ])("%s after the flag has fallen is too late", (_, act) => {
    const match = after(2, TIMED);
    wait(301);
    act(match);
    expect(match.live.value).toMatchObject({ ply: 2, ending: { how: "time", winner: "black" } });
    expect(match.canUndo).toBe(false);
  });

  test("a game is never lost while it is closed", () => {
    const first = after(2, TIMED);
    wait(290);
    const saved = first.save();
    wait(60);
    const match = Match.resume(saved);
    match.checkFlag();
    expect([match.clock.paused, seconds(match)]).toEqual([true, [10, 330]]);
  });

  test("the computer's time does not pass by itself", () => {
    const match = after(1, { ...TIMED, ...COMPUTER });
    wait(1000);
    match.checkFlag();
    match.clock.charge("black", 2000);
    play(match);
    expect([seconds(match), match.live.value.ending]).toEqual([[300, 328], undefined]);
  });
});

test("looking back locks the board, and a move still goes on from the end", () => {
  const match = after(2);
  match.session.goTo(match.live.value.parent);
  expect(playTyped(match.picker, "bA1 wQ-", "standard")).toBe(false);
  expect(ply(match)).toBe(2);
  play(match);
  expect([ply(match), match.lookingBack.value]).toEqual([3, false]);
});

describe.each(["draw", "takeBack"])("a declined %s", (kind) => {
  const isHeard = (match, by) => {
    match.ask(kind, by);
    const heard = !!match.request.value;
    match.answer(false);
    return heard;
  };

  test("waits for a move of one's own, even after a reload", () => {
    const first = after(3, TIMED);
    expect([isHeard(first, "white"), isHeard(first, "white")]).toEqual([true, false]);
    const match = Match.resume(first.save());
    expect([isHeard(match, "white"), isHeard(match, "black")]).toEqual([false, true]);
    play(match);
    expect([isHeard(match, "white"), isHeard(match, "black")]).toEqual([false, true]);
    play(match);
    expect(isHeard(match, "white")).toBe(true);
  });
});

test("a take-back counts the reply that goes with it", () => {
  const match = after(4);
  expect(["white", "black"].map((color) => match.takeBackLength(color))).toEqual([2, 1]);
});

test("a move lets an offer lapse", () => {
  const match = after(2);
  match.ask("draw", "white");
  play(match);
  match.answer(true);
  expect(match.live.value.ending).toBeUndefined();
});

test("in a rematch people change colours and keep their edges, and a reload keeps them too", () => {
  const first = after(2, { ...TIMED, names: { white: "Near", black: "Far" } });
  const second = Match.resume(first.rematch().save());
  const nearest = (match) => [match.near, match.session.playerName(match.near)];
  expect([first, second, second.rematch()].map(nearest)).toEqual([
    ["white", "Near"],
    ["black", "Near"],
    ["white", "Near"],
  ]);
  expect([ply(second), seconds(second)]).toEqual([0, [300, 300]]);
});

test("a damaged record does not resume", () => {
  const saved = after(2).save();
  expect(Match.resume({ ...saved, pgn: `${saved.pgn}\n3. bQ` })).toBeUndefined();
});

test("the game is freed when its last holder lets go", () => {
  const match = after(1);
  const [table, view] = [match.hold(), match.hold()];
  table();
  expect(match.session.answers).toBe(true);
  view();
  expect(match.session.answers).toBe(false);
});

describe("terms", () => {
  const odds = { initial: 60_000, increment: 0, odds: { initial: 300_000, increment: 10_000 } };

  test("a match takes a move back only by consent", () => {
    const match = after(3, { fair: true });
    match.requestUndo();
    expect([ply(match), match.request.value]).toEqual([3, { kind: "takeBack", by: "white" }]);
  });

  test("each player earns their own increment, and keeps their time and help in a rematch", () => {
    const match = after(3, { timeControl: odds, helped: "black" });
    expect(seconds(match)).toEqual([60, 310]);
    const next = Match.resume(match.rematch().save());
    expect([seconds(next), next.terms.helped]).toEqual([[300, 60], "white"]);
  });

  test("a series ends when it cannot be caught, or its games are played", () => {
    const finished = (white, black, kind) => {
      const match = after(1, { series: { bestOf: 3, white, black } });
      agree(match, kind, "black");
      return match.finished;
    };
    expect([finished(1, 0, "resign"), finished(1, 1, "draw")]).toEqual([true, true]);
    expect([finished(0, 1, "resign"), finished(1, 0, "draw")]).toEqual([false, false]);
  });
});
