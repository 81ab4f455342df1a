import { pathToFileURL } from "node:url";
import { createServer, type Plugin } from "vite";

/** Node reads the wasm from disk. */
const fileUrls: Plugin = {
  name: "file-urls",
  enforce: "pre",
  load(id) {
    if (!id.endsWith("?url")) return undefined;
    const path = id.slice(0, -"?url".length);
    return `export default ${JSON.stringify(pathToFileURL(path).href)};`;
  },
};

/** Runs a module of web/ in Node, with the imports that only Vite understands. */
export async function withWebModule<Module, Value>(
  path: string,
  use: (module: Module) => Value | Promise<Value>,
): Promise<Value> {
  const vite = await createServer({
    configFile: false,
    logLevel: "warn",
    plugins: [fileUrls],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    return await use((await vite.ssrLoadModule(`/web/${path}`)) as Module);
  } finally {
    await vite.close();
  }
}
