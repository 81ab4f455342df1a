/** Downloads that are made once, and can be tried again if they fail. */

/** Fires `error` when the host may lack a file, as it does once a new release has replaced it. */
export const downloads = new EventTarget();

export function noteFailedDownload(): void {
  downloads.dispatchEvent(new Event("error"));
}

/** Runs `load` once, however many ask. After a failure the next call runs it again. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** One of the build's files, in a page, a worker or Node. */
export async function download(url: string): Promise<ArrayBuffer> {
  // Node cannot fetch a file, and an `import` of its modules would trouble bundlers.
  const disk = url.startsWith("file:") && globalThis.process?.getBuiltinModule?.("node:fs");
  if (disk) return new Uint8Array(disk.readFileSync(new URL(url))).buffer;
  const response = await fetch(url);
  if (response.ok) return response.arrayBuffer();
  noteFailedDownload();
  throw new Error(`${url}: HTTP ${response.status}`);
}

type Init = (options: { module_or_path: ArrayBuffer }) => Promise<unknown>;

/** Starts a wasm module. From bytes, as streaming needs a content type that not every host sends. */
export async function loadWasm(url: string, init: Init): Promise<void> {
  await init({ module_or_path: await download(url) });
}
