/** The files module, which nothing needs before the first move. */
import wasmUrl from "../../generated/files_bg.wasm?url";
import { loadWasm, once } from "../download.ts";

type Files = typeof import("../../generated/files.js");

let loaded: Files | undefined;

/** Must finish before anything in this folder is used. A failed load can be tried again. */
export const loadFiles: () => Promise<void> = once(() =>
  // The wasm comes first, because a browser remembers a failed import until the page is reloaded.
  loadWasm(wasmUrl, async (wasm) => {
    const files = await import("../../generated/files.js");
    await files.default(wasm);
    loaded = files;
  }),
);

export function loadedFiles(): Files | undefined {
  return loaded;
}
