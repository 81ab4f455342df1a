// Fails if web/ or the styles in dist/ use anything that the oldest browsers lack.
// Usage: tsx scripts/browsers/check.ts
import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { API } from "typescript/sync";
import { apiGaps } from "./apis.ts";
import { styleGaps } from "./styles.ts";
import type { Gap } from "./support.ts";
import { TOLERATED } from "./tolerated.ts";

/** The element's style sheet is a string in a script. */
const INLINE_SHEET = /`([^`]*\.hive-root\{[^`]*)`/g;

function builtStyles(): [string, Gap[]][] {
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" });
  const sheets = paths.filter((path) => path.endsWith(".css"));
  const inline = [...readFileSync("dist/hive-board.js", "utf8").matchAll(INLINE_SHEET)];
  if (inline.length === 0) throw new Error("no style sheet was found in dist/hive-board.js");
  return [
    ["dist/hive-board.js", inline.flatMap(([, sheet = ""]) => styleGaps(sheet))],
    ...sheets.map((path): [string, Gap[]] => [
      `dist/${path}`,
      styleGaps(readFileSync(`dist/${path}`, "utf8")),
    ]),
  ];
}

function sources(): [string, Gap[]][] {
  const api = new API();
  const configs = readdirSync("web", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("tsconfig.json"))
    .map((path) => `web/${path}`);
  const openProjects = ["tsconfig.json", ...configs].map((path) => resolve(path));
  try {
    return api
      .createSnapshot({ openProjects })
      .getProjects()
      .flatMap(({ program, checker }) =>
        program.getSourceFileNames().flatMap((name): [string, Gap[]][] => {
          const path = relative(".", name);
          const file = /^web[/\\](?!generated)/.test(path) && program.getSourceFile(name);
          return file ? [[path, apiGaps(file, checker)]] : [];
        }),
      );
  } finally {
    api.close();
  }
}

const files = [...builtStyles(), ...sources()];
const faults = new Set(
  files.flatMap(([path, gaps]) =>
    gaps
      .filter(({ feature }) => !TOLERATED[feature] && !TOLERATED[feature.split(": ")[0] ?? ""])
      .map(
        ({ feature, browsers }) => `${path}: "${feature}" is too new for ${browsers.join(", ")}`,
      ),
  ),
);
for (const fault of faults) console.error(fault);
console.log(`${files.length} files, ${faults.size} uses of what the oldest browsers lack`);
if (faults.size > 0) {
  console.error("Do without it, or add a fallback and list it in scripts/browsers/tolerated.ts.");
  process.exitCode = 1;
}
