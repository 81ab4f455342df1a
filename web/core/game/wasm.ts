import init from "../../generated/game.js";
import wasmUrl from "../../generated/game_first.wasm?url";

export { wasmUrl };

let loading: Promise<unknown> | undefined;

/** Downloads a wasm module as bytes, which works whatever type the host sends it with. */
export async function fetchWasm(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  return response.arrayBuffer();
}

/** Loads the rules once, however many boards ask. A failed load can be tried again. */
export function loadRules(): Promise<unknown> {
  loading ??= init({ module_or_path: fetchWasm(wasmUrl) }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
