import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameData, mainLine } from "../../core/game/lines.ts";
import { openText } from "../../core/game/open.ts";
import { Session } from "../../core/game/session.ts";
import { loadLanguage } from "../../core/i18n/text.ts";
import { Computer, initSync as initEngine } from "../../generated/engine.js";
import { initSync as initRules } from "../../generated/game.js";
import english from "../../messages/en/coach.json";
import { BLACK_WINS } from "../../tests/games.ts";
import { annotatedLink } from "./annotated.ts";
import { GameReview } from "./game-review.ts";
import { reportOf } from "./report.ts";

initRules({ module: readFileSync("web/generated/game_bg.wasm") });
initEngine({ module: readFileSync("web/generated/engine_bg.wasm") });
await loadLanguage("ko");

/** Black could win at once, and places a tile instead. */
const { session } = openText([...BLACK_WINS.slice(0, -1), "bG1 bQ/ {Mine}"].join(";"));
const game = gameData(session, mainLine(session).at(-1));
const computer = new Computer();
const judged = reportOf(
  game.moves.map((move, ply) => {
    const before = { ...game, moves: game.moves.slice(0, ply) };
    return { move, judgement: computer.judge(before, move, { nodes: 3000, timeMs: 60_000 }) };
  }),
);

async function annotated(record, language, played?) {
  const review = new GameReview(record, { stored: judged, keep() {}, played });
  await review.sumUp(undefined, { sumUp: async (game) => computer.sumUp(game) });
  return { review, record: Session.fromLink(annotatedLink(review, { language }, "black")).value };
}

test("the record says what the panel does, in the reader's language, and only once", async () => {
  const { review, record } = await annotated(session, "en");
  expect(record.pgn()).toMatch(/12\. bG1 \S+\?\n\{ Mine\nMissed win\. Black had a win in 1\./);
  expect(record.pgn().match(/A key moment/g)).toHaveLength(review.moments("black").length);
  expect(record.tag("BlackAccuracy")).toBe(`${review.accuracy("black")}`);
  expect((await annotated(record, "en")).record.pgn()).toBe(record.pgn());
  expect((await annotated(session, "ko")).record.pgn()).toContain("흑에게 1수 승리가 있었습니다.");
});

test("moves that nobody played count for nothing", async () => {
  const { record } = await annotated(session, "en", () => ({ after: 12, until: 12 }));
  expect(record.pgn()).toContain("Missed win");
  expect(record.pgn()).not.toMatch(/Accuracy|key moment/);
});

test("the command words a review as the page does in English", () => {
  const files = ["crates/engine/src/coach/words.rs", "crates/cli/src/review.rs"];
  const command = files.map((file) => readFileSync(file, "utf8")).join("");
  const keys = /^(why\.|verdict\.|story\.(?!worst|lesson)|coach\.moment$)/;
  const sentences = Object.entries(english).filter(([key]) => keys.test(key));
  // The words of a sentence, in order, with anything in place of its values.
  const isThere = ([, text]) => {
    const pieces = text.split(/\{(?:[^{}]|\{[^{}]*\})*\}/);
    const escaped = pieces.map((piece) => piece.replace(/[.?]/g, "\\$&"));
    return new RegExp(`"${escaped.join('[^"]+')}`).test(command);
  };
  const missing = sentences.filter((sentence) => !isThere(sentence));
  expect(missing.map(([key]) => key)).toEqual([]);
});
