import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameData, mainLine } from "../../core/game/lines.ts";
import { openText } from "../../core/game/open.ts";
import { Computer, initSync as initEngine } from "../../generated/engine.js";
import { initSync as initRules } from "../../generated/game.js";
import { explain } from "./reasons.ts";

const GAMES = "../shared/games/converted-pgn";
const withGames = test.skipIf(!existsSync(GAMES));

initRules({ module: readFileSync("web/generated/game_bg.wasm") });
initEngine({ module: readFileSync("web/generated/engine_bg.wasm") });
const computer = new Computer();

/** The game before a ply, which counts from 1, and that ply's move. */
function at(file, ply) {
  const { session } = openText(readFileSync(`${GAMES}/${file}.pgn`, "utf8"));
  session.goTo(mainLine(session)[ply - 1]);
  const game = gameData(session);
  const move = game.moves.at(-1);
  const before = { ...game, moves: game.moves.slice(0, -1) };
  const judge = (nodes) => computer.judge(before, move, { nodes, timeMs: 60_000 });
  return { before, move, judge, view: session.view.value };
}

withGames("a move that the prover shows to win is no missed win", { timeout: 60_000 }, () => {
  const { before, move, judge } = at("HV-SmartBot-guest-2024-04-02-0537", 30);
  expect(computer.checkPuzzleMove(before, move, 4).result).toBe("correct");
  for (const nodes of [20_000, 60_000]) {
    const { verdict, reasons } = judge(nodes);
    expect(verdict).not.toBe("missedWin");
    expect(reasons.map(({ reason }) => reason)).not.toContain("missesWin");
  }
});

withGames("a thrown tile is not said to pin", { timeout: 60_000 }, () => {
  const { judge, view } = at("HV-auburn1004-Dumbot-2024-04-02-2038", 31);
  const judgement = judge(60_000);
  const say = (reason) =>
    explain({ ...judgement, reasons: [reason] }, "white", view, { language: "en" });
  expect(judgement.reasons.map(say).join(" ")).not.toContain("lets White’s");
  expect(say({ reason: "allowsPinByThrow", by: "bP", piece: "wA3" })).toBe(
    "This lets Black’s Pillbug pin White’s Ant with a throw.",
  );
});
