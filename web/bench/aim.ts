// Plays games by taps that are 6 px off, on a 390 × 664 screen, and counts what the page makes of them.
// Usage: tsx web/bench/aim.ts FILE, where each line of FILE is a game string.
import { readFileSync } from "node:fs";
import { open, run } from "./rig.ts";

const SLIP = 6;
/** Turning by this much each time leaves no direction out. */
const GOLDEN_ANGLE = 2.39996;

await run(async () => {
  const games = readFileSync(process.argv[2] ?? 0, "utf8")
    .trim()
    .split("\n");
  const hive = await open(undefined, { width: 390, height: 664 });
  await hive.page.emulateMedia({ reducedMotion: "reduce" });
  const counts = { moves: 0, asked: 0, missed: 0, wrong: 0 };
  for (const game of games) {
    const [type, , , ...moves] = game.split(";");
    await hive.newGame(type === "Base" ? "Classic" : "Ultimate");
    for (const move of moves.filter((each) => each !== "pass")) {
      const before = String(await hive.tiles());
      const angles = [2 * counts.moves, 2 * counts.moves + 1].map((turn) => turn * GOLDEN_ANGLE);
      const { piece, cell, asks } = await hive.slipMove(move, SLIP, angles);
      counts.moves++;
      if (asks) {
        counts.asked++;
        await hive.button("Play").click();
      }
      const after = await hive.tiles();
      const landed = after.some((tile) => tile.startsWith(`${piece}@${cell.q},${cell.r},`));
      if (landed) continue;
      counts[String(after) === before ? "missed" : "wrong"]++;
      console.log(`${move} did not land in ${game.slice(0, 60)}…`);
      break;
    }
  }
  console.log(counts);
});
