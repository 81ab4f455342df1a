import { initSync } from "../../generated/game.js";
import { fetchWasm, loadRules, wasmUrl } from "../game/wasm.ts";

let readFromDisk = false;

/** Node cannot fetch a file, and an `import` of its modules would trouble bundlers. */
function fromDisk(url: string): Uint8Array<ArrayBuffer> | undefined {
  const files = url.startsWith("file:") && globalThis.process?.getBuiltinModule?.("node:fs");
  return files ? new Uint8Array(files.readFileSync(new URL(url))) : undefined;
}

/** Loads the rules once, in a browser, a worker or Node. */
export async function load(): Promise<void> {
  if (readFromDisk) return;
  const module = fromDisk(wasmUrl);
  if (module) initSync({ module });
  else await loadRules();
  readFromDisk = !!module;
}

/** The bytes of another wasm module, wherever this runs. */
export async function download(url: string): Promise<ArrayBuffer> {
  return fromDisk(url)?.buffer ?? fetchWasm(url);
}
