/** The files module, which nothing needs before the first move. */
import wasmUrl from "../../generated/files_bg.wasm?url";
import { loadWasm, once } from "../download.ts";

type Files = typeof import("../../generated/files.js");

let loaded: Files | undefined;

/** Must finish before anything in this folder is used. A failed load can be tried again. */
export const loadFiles: () => Promise<void> = once(() =>
  // The wasm comes first, because a browser remembers a failed import until the page is reloaded.
  loadWasm(wasmUrl, async (wasm) => {
    const glue = await import("../../generated/files.js");
    await glue.default(wasm);
    loaded = glue;
  }),
);

export function loadedFiles(): Files | undefined {
  return loaded;
}

export function files(): Files {
  if (!loaded) throw new Error("The files module has not loaded");
  return loaded;
}
