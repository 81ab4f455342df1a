// Lets the engine at each level be the player against "Match my strength", as the page runs it.
// Usage: tsx web/bench/matched.ts [GAMES]
import { readFileSync } from "node:fs";
import { drawLevel, ratingOf, strengthFor } from "../features/opponent/strength.ts";
import { Computer, initSync as initEngine } from "../generated/engine.js";
import { GameHandle, initSync as initRules, presets } from "../generated/game.js";
import { afterResult, FIRST_RATING } from "../site/state/progress/rating.ts";
import { seeded } from "../tests/seeded.ts";

const GAMES = Number(process.argv[2] ?? 110);
/** The rating is still finding its place in these first games. */
const SETTLING = 10;
const MOST_PLIES = 200;

initRules({ module: readFileSync("web/generated/game_bg.wasm") });
initEngine({ module: readFileSync("web/generated/engine_bg.wasm") });
const [computer, random] = [new Computer(), seeded(1)];

function scoreOfGame(player, level, strength) {
  const rules = random() < 0.5 ? presets().classic : presets().ultimate;
  const game = GameHandle.start(rules);
  let view = game.view();
  while (!view.ending && view.ply < MOST_PLIES && view.moves.length > 0) {
    const moves = game.moves(view.node).map((move) => move ?? null);
    const limits = {
      level: view.turn === player ? level : drawLevel(strength, random()),
      seed: Math.floor(random() * 2 ** 32),
      timeMs: 2000,
    };
    const thought = computer.start({ rules, moves }, limits);
    while (!thought.finished) thought.step();
    const { piece, to } = thought.analysis().lines[0].moves[0];
    thought.free();
    game.play(piece, to);
    view = game.view();
  }
  game.free();
  return view.ending?.winner ? Number(view.ending.winner === player) : 0.5;
}

for (const level of [2, 3, 4, 5, 6]) {
  let [rating, points, ratings] = [FIRST_RATING, 0, 0];
  for (let played = 0; played < GAMES; played++) {
    const strength = strengthFor(rating.rating);
    const score = scoreOfGame(played % 2 ? "black" : "white", level, strength);
    rating = afterResult(rating, ratingOf(strength), score);
    if (played >= SETTLING) [points, ratings] = [points + score, ratings + rating.rating];
  }
  const [share, mean] = [100 * points, ratings].map((sum) => Math.round(sum / (GAMES - SETTLING)));
  console.log(`Level ${level} (${ratingOf(level)}): scores ${share}%, at a mean rating of ${mean}`);
}
