// Builds the wasm modules and their bindings into web/generated.
// Usage: tsx scripts/wasm.ts [NAME...]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { run } from "./run.ts";

interface Module {
  name: string;
  crate: string;
  /** Settings of the profile to change, as TOML. One profile lets the modules share macros. */
  tuning?: string[];
  wasmOpt: string[];
  rustFlags?: string[];
}

// The stack comes first in memory, so its lowest kilobyte is used only as it overflows.
const LOW_MEMORY = "--low-memory-unused";

// Node 20 can crash when a wasm function that it has inlined returns a reference.
const NO_REFERENCES = "-Ctarget-feature=-reference-types";

const MODULES: Module[] = [
  {
    name: "game",
    crate: "hive-wasm",
    wasmOpt: [LOW_MEMORY, "-Oz"],
  },
  {
    name: "files",
    crate: "hive-wasm-files",
    // An import replays every game, and a step in the explorer looks at each.
    tuning: [
      ...["notation", "record", "wasm-files"].map((name) => `package.hive-${name}.opt-level="s"`),
      "package.hive-rules.opt-level=3",
      "package.hive-explorer.opt-level=3",
    ],
    wasmOpt: [LOW_MEMORY, "-O1"],
  },
  {
    name: "engine",
    crate: "hive-wasm-engine",
    tuning: ["opt-level=3"],
    wasmOpt: ["-O3"],
    rustFlags: ["-Ctarget-feature=+simd128"],
  },
];

const TARGET = "wasm32-unknown-unknown";
const PROFILE = "wasm";
const BIND = ["run", "--locked", "-q", "--profile", "tool", "-p", "hive-xtask", "--"];
const OUTPUT = "web/generated";
const targetFolder: string = JSON.parse(
  execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" }),
).target_directory;

function compile({ crate, tuning = [], rustFlags = [] }: Module): string {
  // Panic messages name source files, which must not reveal the builder's home folder.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [`--remap-path-prefix=${cargoHome}=cargo`, NO_REFERENCES, ...rustFlags];
  const what = ["--locked", "-p", crate, "--profile", PROFILE, "--target", TARGET];
  const settings = tuning.map((setting) => `--config=profile.${PROFILE}.${setting}`);
  run("cargo", ["build", ...what, ...settings], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  return join(targetFolder, TARGET, PROFILE, `${crate.replaceAll("-", "_")}.wasm`);
}

function build(module: Module): void {
  const compiled = compile(module);
  const stampFile = join(OUTPUT, `${module.name}.stamp`);
  const hash = createHash("sha256").update(readFileSync(compiled)).update(JSON.stringify(module));
  const stamp = hash.digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  const wasm = join(OUTPUT, `${module.name}_bg.wasm`);
  mkdirSync(OUTPUT, { recursive: true });
  run("cargo", [...BIND, compiled, OUTPUT, module.name]);
  const wasmOpt = "node_modules/binaryen/bin/wasm-opt";
  run(process.execPath, [wasmOpt, ...module.wasmOpt, "--strip-target-features", wasm, "-o", wasm]);
  writeFileSync(stampFile, stamp);
}

const wanted = process.argv.slice(2);
for (const module of MODULES) {
  if (wanted.length === 0 || wanted.includes(module.name)) build(module);
}
