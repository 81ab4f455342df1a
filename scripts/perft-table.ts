import { readFileSync } from "node:fs";

export interface PerftCase {
  game: string;
  depth: string;
  expected: string;
}

/** Reads lines of game string, depth and count, with tabs between and `#` before a comment. */
export function readPerftTable(path: string): PerftCase[] {
  const lines = readFileSync(path, "utf8").split(/\r?\n/);
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [game = "", depth = "", expected = ""] = line.split("\t");
      return { game, depth, expected };
    });
}
