// Installs what the build needs. It is plain JavaScript because it runs before any package does.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";

/** @type {(command: string, advice: string) => void} */
function runOrExit(command, advice) {
  if (spawnSync(command, { shell: true, stdio: "inherit" }).status === 0) return;
  console.error(`\n"${command}" failed. ${advice}`);
  process.exit(1);
}

const installed = "node_modules/.package-lock.json";
if (!existsSync(installed) || statSync(installed).mtimeMs < statSync("package-lock.json").mtimeMs) {
  runOrExit("npm ci --ignore-scripts --include=dev", "Check the connection, and try again.");
}

const libraries = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], {
  encoding: "utf8",
});
if (libraries.status !== 0) {
  console.error("Rust is needed, and rustc did not run. Install it from https://rustup.rs.");
  process.exit(1);
}
if (!existsSync(libraries.stdout.trim())) {
  runOrExit(
    `rustup target add ${TARGET}`,
    `Add Rust's ${TARGET} target another way: conda-forge has it as rust-std-${TARGET}.`,
  );
}
