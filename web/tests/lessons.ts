/** Tries lessons against the rules, in unit tests. Moves are a piece and a cell: `wQ 1,-1`. */
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { Picker } from "../core/game/picker.ts";
import { openSidesAt } from "../core/public/terms.ts";
import { attemptOf } from "../features/guide/setup.ts";
import { initSync } from "../generated/game.js";

initSync({ module: readFileSync("web/generated/game_bg.wasm") });

export function after(session, move) {
  expect(session.play(attemptOf(move)), move).toBeUndefined();
  return session;
}

export function refusalOf(session, move) {
  return session.judge(attemptOf(move)).error?.rule;
}

export function filledSides(session, color) {
  return 6 - openSidesAt(session, session.view.value.node, color);
}

/** Taps a tile and then a cell, as a reader would. Returns "played", or the rule that refused. */
export function tapOut(session, move) {
  const { piece, to } = attemptOf(move);
  const { tiles, ply } = session.view.value;
  let refused: string | undefined;
  const picker = new Picker(session, { refused: ({ rule }) => (refused ??= rule) });
  const tile = tiles.find((each) => each.piece === piece);
  // A covered tile cannot be tapped, but its stack can.
  if (tile) picker.handle({ type: "tap", cell: tile.cell });
  else picker.select(piece);
  if (!refused) picker.handle({ type: "tap", cell: to });
  return refused ?? (session.view.value.ply > ply ? "played" : "ignored");
}
