// Bundles the engine's client alone, and serves it as an unhelpful host would.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";

export interface EngineHost {
  /** `/client.js` exports the client, and any other path is an empty page. */
  origin: string;
  /** The paths that have been asked for. */
  requests: string[];
  close(): void;
}

async function bundle(): Promise<Map<string, string | Uint8Array>> {
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    base: "./",
    publicDir: false,
    worker: { format: "es" },
    build: {
      write: false,
      rolldownOptions: {
        input: fileURLToPath(new URL("../core/engine/index.ts", import.meta.url)),
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "client.js" },
      },
    },
  })) as Rolldown.RolldownOutput;
  return new Map(
    output.map((file) => [`/${file.fileName}`, "code" in file ? file.code : file.source]),
  );
}

/** The wasm is served as plain text, and every response carries the policy. */
export async function hostEngine(policy?: string): Promise<EngineHost> {
  const files = await bundle();
  const requests: string[] = [];
  const server = createServer(({ url = "/" }, response) => {
    requests.push(url);
    const type = url.endsWith(".js")
      ? "text/javascript"
      : files.has(url)
        ? "text/plain"
        : "text/html";
    if (policy) response.setHeader("Content-Security-Policy", policy);
    response.writeHead(200, { "Content-Type": type, "Access-Control-Allow-Origin": "*" });
    response.end(files.get(url) ?? "<!doctype html><title>Engine</title>");
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
