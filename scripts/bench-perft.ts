// Times `hive perft` beside nokamute, position by position, and keeps each one's best of three.
// Usage: tsx scripts/bench-perft.ts HIVE NOKAMUTE TABLE
import { execFileSync } from "node:child_process";
import { readPerftTable } from "./perft-table.ts";

const ROUNDS = 3;
const SECONDS: Record<string, number> = { s: 1, ms: 1e-3, µs: 1e-6, ns: 1e-9 };

const [hive = "", peer = "", table = ""] = process.argv.slice(2);

/** The whole process is timed, start-up included. */
function timeHive(game: string, depth: string): [count: string | undefined, seconds: number] {
  const start = performance.now();
  const output = execFileSync(hive, ["perft", depth, game], { encoding: "utf8" });
  return [output.trim().split(" ").at(-1), (performance.now() - start) / 1000];
}

/** nokamute counts every depth in turn, so only its own figure for the last one is taken. */
function timePeer(game: string, depth: string): [count: string | undefined, seconds: number] {
  const input = `newgame ${game}\nperft ${depth}\nexit\n`;
  const output = execFileSync(peer, ["uhp"], { input, encoding: "utf8" });
  const row = new RegExp(`^ *${depth} +(\\d+) +([\\d.]+)(\\S+)`, "m").exec(output);
  return [row?.[1], Number(row?.[2]) * (SECONDS[row?.[3] ?? ""] ?? Number.NaN)];
}

const totals = { hive: 0, peer: 0 };
for (const { game, depth, expected } of readPerftTable(table)) {
  const best = { hive: Number.POSITIVE_INFINITY, peer: Number.POSITIVE_INFINITY };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ["hive", "peer"] as const) {
      const [count, seconds] = (name === "hive" ? timeHive : timePeer)(game, depth);
      if (count !== expected) throw new Error(`${name} counts ${count}, not ${expected}: ${game}`);
      best[name] = Math.min(best[name], seconds);
    }
  }
  totals.hive += best.hive;
  totals.peer += best.peer;
}
const ratio = (totals.peer / totals.hive).toFixed(2);
console.log(
  `hive ${totals.hive.toFixed(3)} s, nokamute ${totals.peer.toFixed(3)} s: ${ratio} times`,
);
