// Compares `hive perft` with tables of game string, depth and count.
// Usage: tsx scripts/check-perft.ts HIVE TABLE...
import { execFileSync } from "node:child_process";
import { readPerftTable } from "./perft-table.ts";

/** Deeper counts take minutes. */
const DEEPEST = 6;

const [hive = "", ...tables] = process.argv.slice(2);
let [passed, failed] = [0, 0];
for (const { game, depth, expected } of tables.flatMap(readPerftTable)) {
  if (Number(depth) > DEEPEST) continue;
  const output = execFileSync(hive, ["perft", depth, game], { encoding: "utf8" });
  const counted = output.trim().split(" ").at(-1);
  if (counted === expected) passed++;
  else {
    failed++;
    console.log(`${game} at depth ${depth}: ${counted}, not ${expected}`);
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
