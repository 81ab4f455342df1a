import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** The site is always served under this, so that every test checks its relative addresses. */
const SUB_PATH = "/games/hive/";

/**
 * A static host for `dist/` on a free loopback port. `pages` adds files by absolute path, and
 * `headers` and `types` change what it sends. All four options may be changed while it runs,
 * and so may `relays`, the list that it serves as `relays.json`.
 */
export async function serve({ root = "dist", pages = {}, headers = {}, types = {} } = {}) {
  const host = { root, pages, headers, types, requests: [] };
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    const file = path.endsWith("/") ? `${path}index.html` : path;
    host.requests.push(path);
    // No test may reach the public relays that the site ships with.
    const inSite = async () =>
      path === `${SUB_PATH}relays.json`
        ? JSON.stringify(host.relays)
        : readFile(join(host.root, normalize(file).slice(SUB_PATH.length)));
    const body =
      host.pages[path] ?? (file.startsWith(SUB_PATH) ? await inSite().catch(() => null) : null);
    const type = { ...TYPES, ...host.types }[extname(file)] ?? "text/plain";
    response.writeHead(body === null ? 404 : 200, { "content-type": type, ...host.headers });
    response.end(body ?? "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return Object.assign(host, {
    relays: [origin.replace("http", "ws")],
    origin,
    url: origin + SUB_PATH,
    stop,
  });
}
