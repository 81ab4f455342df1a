/** The package's types. `tsc` compares each released export with today's, as lost.ts says. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { packageEntries } from "./package.ts";
import { captures, type Surface } from "./surface.ts";

const RELEASED = "released/types";
const COMPARISON = `${RELEASED}/comparison.ts`;

/** Two copies of one would clash, so the comparison states what they must say. */
const GLOBAL_BLOCK = /^declare global \{.*?^\}\n/gms;
const GLOBALS = `import type * as Board from "hive-board";
export const tag: Board.HiveBoardElement = document.createElement("hive-board");
export const events = (all: GlobalEventHandlersEventMap): Board.HiveBoardEventMap => all;`;

export const types: Surface = {
  async record() {
    rmSync(RELEASED, { recursive: true, force: true });
    const entries = packageEntries().flatMap(([name, entry], index) =>
      typeof entry === "string" ? [] : [compareEntry(name, entry.types, index)],
    );
    const lost = `import type { Lost } from "../../scripts/promises/lost.ts";`;
    const none = "declare function none<Paths extends never>(): Paths;";
    writeFileSync(COMPARISON, `${[lost, GLOBALS, none, ...entries].join("\n")}\n`);
  },

  async breaks() {
    const tsc = ["node_modules/typescript/bin/tsc", "--ignoreConfig", "--noEmit", "--strict"];
    const options = ["--module", "nodenext", "--allowImportingTsExtensions", "--noErrorTruncation"];
    const args = [...tsc, ...options, "--pretty", "false", COMPARISON];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    if (status === 0) return [];
    const errors = `${stdout}${stderr}`.trim().split(/\n(?! )/);
    return errors.map((error) => {
      const paths = /Type '(".*")' (does not satisfy|is not assignable)/.exec(error)?.[1];
      return paths ? `lost or changed: ${paths}` : error;
    });
  },
};

/** The package imports itself by name, so today's types are found as a user finds them. */
function compareEntry(name: string, file: string, index: number): string {
  const copy = posix.relative("dist/types", file).replace(/\.d\.ts$/, ".js");
  const [before, now] = [`Old${index}`, `New${index}`];
  const compare = (item: string) => comparison(`${before}.${item}`, `${now}.${item}`, item);
  return [
    `import type * as ${before} from "./${copy}";`,
    `import type * as ${now} from "${name}";`,
    comparison(`typeof ${before}`, `typeof ${now}`, name),
    ...copyDeclarations(file).map(compare),
  ].join("\n");
}

function comparison(before: string, now: string, path: string): string {
  return `none<Lost<${before}, ${now}, "${path}">>();`;
}

/** Copies a file and those that it imports. Returns the names of the types that it exports. */
function copyDeclarations(file: string, copied = new Map<string, string[]>()): string[] {
  const known = copied.get(file);
  if (known) return known;
  const text = readFileSync(file, "utf8").replace(GLOBAL_BLOCK, "");
  const copy = join(RELEASED, relative("dist/types", file));
  mkdirSync(dirname(copy), { recursive: true });
  writeFileSync(copy, text);
  const lists = captures(text, /^export type \{(.*?)\}/gms).join();
  const names = [
    ...captures(text, /^export (?:interface|type) (\w+)/gm),
    ...captures(lists, /(\w+)\s*(?:,|$)/g),
  ];
  copied.set(file, names);
  for (const [, all, path] of text.matchAll(/(\* )?from "(\..*)\.ts"/g)) {
    const theirs = copyDeclarations(join(dirname(file), `${path}.d.ts`), copied);
    if (all) names.push(...theirs);
  }
  return names;
}
