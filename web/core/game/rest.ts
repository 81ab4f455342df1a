/**
 * The site starts on the part of the rules that a game in Standard notation needs. The rest is
 * `LATER` in scripts/wasm.ts, and joins the same instance, so sessions go on across its arrival.
 */

import { signal } from "@preact/signals";
import { __wbg_reset_state, initSync } from "../../generated/game.js";
import restUrl from "../../generated/game_rest.wasm?url";
import { fetchWasm, loadRules } from "./wasm.ts";

let loading: Promise<void> | undefined;
let rest: WebAssembly.Module | undefined;

export const hasRest = signal(false);

/** Loads all of the rules, once. A failed load can be tried again. */
export function loadRest(): Promise<void> {
  loading ??= download().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function download(): Promise<void> {
  [rest] = await Promise.all([fetchWasm(restUrl).then(WebAssembly.compile), loadRules()]);
  join(rest);
  hasRest.value = true;
}

function join(module: WebAssembly.Module): void {
  // Once the rules are running, this only returns their exports.
  const first = initSync({ module }) as unknown as WebAssembly.ModuleImports;
  new WebAssembly.Instance(module, { first });
}

/** Replaces an instance that has trapped. Every session made before is then unusable. */
export function restartRules(): void {
  __wbg_reset_state();
  if (rest) join(rest);
}
