// Builds the wasm modules and their bindings into web/generated.
// Usage: tsx scripts/wasm.ts [NAME...]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { run } from "./run.ts";

interface Module {
  name: string;
  crate: string;
  profile: string;
  /** Settings of that profile to change, as TOML. */
  tuning?: string[];
  wasmOpt: string[];
  rustFlags?: string[];
  /** Whether a panic is a bare trap, which spares the code and the text of its message. */
  erasesPanics?: boolean;
  /** Files to cut from the module. Each has the step of xtask that does it, and its operands. */
  parts?: Record<string, string[]>;
}

/** What js-sys brings along for closures and futures, which no binding has. */
const UNUSED = ["wasm_bindgen::convert::closures::", "js_sys::futures::"];

/** What only the site calls. The element and the API trap if they do. */
const SITE_ONLY = [
  "gamehandle_fromLink",
  "gamehandle_link",
  "gamehandle_promote",
  "gamehandle_setComment",
  "gamehandle_setMarks",
  "gamehandle_setSign",
  "writeLayout",
];

/** What a game in Standard notation never calls. The site traps if it does before `loadRest`. */
const LATER = [
  "hive_notation::systems::",
  "!hive_notation::systems::standard::",
  "arrange",
  "cellNames",
  "gamehandle_fromLink",
  "gamehandle_fromPosition",
  "gamehandle_fromText",
  "gamehandle_link",
  "gamehandle_promote",
  "gamehandle_setComment",
  "gamehandle_setMarks",
  "gamehandle_setSign",
  "gamehandle_shape",
  "gamehandle_teaching",
  "gamehandle_write",
  "readGameType",
  "readWhereabouts",
  "withTags",
  "writeLayout",
];

// The stack comes first in memory, so its lowest kilobyte is used only as it overflows.
const FOR_SIZE = ["--low-memory-unused", "-Oz", "--flatten", "--rereloop", "-Oz"];

const MODULES: Module[] = [
  {
    name: "game",
    crate: "hive-wasm",
    profile: "small",
    // The parts are cut by name, and have no names themselves.
    wasmOpt: [...FOR_SIZE, "--debuginfo"],
    erasesPanics: true,
    parts: {
      game_first: ["first", ...LATER, ...UNUSED],
      game_rest: ["rest", ...LATER, ...UNUSED],
      game_package: ["alone", ...SITE_ONLY, ...UNUSED],
    },
  },
  {
    name: "files",
    crate: "hive-wasm-files",
    profile: "small",
    // An import replays every game, and a step in the explorer looks at each.
    tuning: [
      'opt-level="s"',
      "package.hive-rules.opt-level=3",
      "package.hive-explorer.opt-level=3",
    ],
    wasmOpt: ["--low-memory-unused", "-Os"],
    erasesPanics: true,
  },
  {
    name: "charsets",
    crate: "hive-wasm-charsets",
    profile: "small",
    wasmOpt: FOR_SIZE,
    erasesPanics: true,
  },
  {
    name: "engine",
    crate: "hive-wasm-engine",
    profile: "fast",
    wasmOpt: ["-O3"],
    rustFlags: ["-Ctarget-feature=+simd128"],
  },
];

const TARGET = "wasm32-unknown-unknown";
const XTASK = "crates/xtask/src";
const OUTPUT = "web/generated";
const targetFolder: string = JSON.parse(
  execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" }),
).target_directory;

function compile({ crate, profile, tuning = [], rustFlags = [], erasesPanics }: Module): string {
  // Panic messages name source files, which must not reveal the builder's home folder.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [`--remap-path-prefix=${cargoHome}=cargo`, ...rustFlags];
  const what = ["--locked", "-p", crate, "--profile", profile, "--target", TARGET];
  const settings = tuning.map((setting) => `--config=profile.${profile}.${setting}`);
  const linking = erasesPanics ? ["-Clink-arg=--emit-relocs"] : [];
  run("cargo", ["rustc", ...what, ...settings, "--", ...linking], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  return join(targetFolder, TARGET, profile, `${crate.replaceAll("-", "_")}.wasm`);
}

function xtask(...args: string[]): void {
  run("cargo", ["run", "--locked", "-q", "--profile", "tool", "-p", "hive-xtask", "--", ...args]);
}

function build(module: Module): void {
  const compiled = compile(module);
  const stampFile = join(OUTPUT, `${module.name}.stamp`);
  const hash = createHash("sha256").update(readFileSync(compiled)).update(JSON.stringify(module));
  for (const file of readdirSync(XTASK)) hash.update(readFileSync(join(XTASK, file)));
  const stamp = hash.digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  const wasm = join(OUTPUT, `${module.name}_bg.wasm`);
  mkdirSync(OUTPUT, { recursive: true });
  if (module.erasesPanics) xtask("erase-panics", compiled, wasm);
  xtask("bind", module.erasesPanics ? wasm : compiled, OUTPUT, module.name);
  const wasmOpt = "node_modules/binaryen/bin/wasm-opt";
  run(process.execPath, [wasmOpt, ...module.wasmOpt, "--strip-target-features", wasm, "-o", wasm]);
  for (const [part, [step = "", ...operands]] of Object.entries(module.parts ?? {})) {
    xtask(step, wasm, join(OUTPUT, `${part}.wasm`), ...operands);
  }
  writeFileSync(stampFile, stamp);
}

const wanted = process.argv.slice(2);
for (const module of MODULES) {
  if (wanted.length === 0 || wanted.includes(module.name)) build(module);
}
