/** The files module, which nothing needs before the first move. */
import wasmUrl from "../../generated/files_bg.wasm?url";
import { fetchWasm } from "../game/wasm.ts";

type Files = typeof import("../../generated/files.js");

let loading: Promise<void> | undefined;
let loaded: Files | undefined;

/** Must finish before anything in this folder is used. A failed load can be tried again. */
export function loadFiles(download = fetchWasm): Promise<void> {
  // The wasm comes first, because a browser remembers a failed import until the page is reloaded.
  loading ??= download(wasmUrl)
    .then(async (bytes) => {
      const files = await import("../../generated/files.js");
      await files.default({ module_or_path: bytes });
      loaded = files;
    })
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

export function loadedFiles(): Files | undefined {
  return loaded;
}
