// Starting the worker in a browser.
import wasmPath from "../../generated/engine_bg.wasm?url&no-inline";
import type { Connect, FromWorker } from "./protocol.ts";
import workerPath from "./worker.ts?worker&url";

// Some bundlers give paths from the page's root, and a `file:` address as `import.meta.url`.
const here: string = globalThis.location?.href ?? import.meta.url;
export const wasmUrl: string = new URL(wasmPath, here).href;

export const spawn: Connect = (receive) => {
  const script = new URL(workerPath, here);
  // A worker's own script must share the page's origin, but what it imports need not.
  const importer = [`import ${JSON.stringify(script.href)};`];
  const blobUrl =
    script.origin === self.origin
      ? undefined
      : URL.createObjectURL(new Blob(importer, { type: "text/javascript" }));
  const worker = new Worker(blobUrl ?? script, { type: "module", name: "hive-engine" });
  worker.onmessage = (event: MessageEvent<FromWorker>) => receive(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ type: "crashed", message: event.message || `${script.href} did not load` });
  };
  return {
    send: (message) => worker.postMessage(message),
    terminate: () => {
      worker.terminate();
      if (blobUrl) URL.revokeObjectURL(blobUrl);
    },
  };
};
