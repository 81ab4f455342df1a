/** The games that end the course's chapters outlast a reload, and a visit to another page. */
import * as v from "valibot";
import type { HiveBoardElement } from "../../../embed/types.ts";
import { matching } from "../../state/storage/format.ts";
import { Slots } from "../../state/storage/slot.ts";

/** By the game's name. The moves are in Standard notation, without forced passes. */
const games = new Slots("hive.learn.game.", {
  read: matching(v.object({ moves: v.array(v.string()) })),
});

/** Plays a board's stored moves again when it opens, so that Undo reaches them, and stores new ones. */
export function keepGame(board: HiveBoardElement, name: string): void {
  const slot = games.of(name);
  let played: { text: string; ply: number }[] = [];
  board.addEventListener("hive-ready", () => {
    const { computer } = board;
    played = [];
    board.computer = "";
    slot.read()?.moves.every((move) => board.play(move).ok);
    board.computer = computer;
  });
  board.addEventListener("hive-move", ({ detail }) => {
    played.push({ text: detail.text, ply: detail.state.ply });
  });
  board.addEventListener("hive-change", ({ detail }) => {
    played = played.filter(({ ply }) => ply <= detail.state.ply);
    slot.write({ moves: played.map(({ text }) => text) });
  });
}
