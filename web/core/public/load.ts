import { initSync } from "../../generated/game.js";
import { loadRules, wasmUrl } from "../game/wasm.ts";

let readFromDisk = false;

/** Loads the rules once, in a browser, a worker or Node. */
export async function load(): Promise<void> {
  // Node cannot fetch a file, and an `import` of its modules would trouble bundlers.
  const files = wasmUrl.startsWith("file:") && globalThis.process?.getBuiltinModule?.("node:fs");
  if (!files) await loadRules();
  else if (!readFromDisk) {
    initSync({ module: files.readFileSync(new URL(wasmUrl)) });
    readFromDisk = true;
  }
}
