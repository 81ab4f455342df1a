/**
 * The service worker. Each release has its own cache, filled completely before it is used, and
 * takes over only when asked to or when no page is open.
 */

import { pickAmong } from "../../../core/i18n/pick.ts";

/** What `scripts/service-worker.ts` found in the build. */
declare const RELEASE: {
  id: string;
  /** Each file's path, and its hash in the form of an `integrity` attribute. */
  files: Record<string, string>;
  /** The page's script, whose name changes with its content. */
  entry: string;
  languages: string[];
};
declare const self: ServiceWorkerGlobalScope;

const PAGE = "index.html";
const { scope } = self.registration;
/** Several copies of the site may share an origin. */
const PREFIX = `hive ${scope} `;
const CACHE = PREFIX + RELEASE.id;

/** Rejects if the host is in the middle of an upload, and has files of two releases. */
async function download(path: string, integrity: string): Promise<Response> {
  // Some hosts add to each page that they serve, so a page is known by the script that it names.
  const isPage = path.endsWith(".html");
  const cache = path.startsWith("assets/") ? "default" : "no-cache";
  const response = await fetch(scope + path, { cache, integrity: isPage ? "" : integrity });
  const body = await response.blob();
  if (!response.ok || (path === PAGE && !(await body.text()).includes(RELEASE.entry))) {
    throw new Error(`${path} is not of this release`);
  }
  // A fresh response forgets redirects, which a page's response may not have.
  return new Response(body, { headers: response.headers });
}

/** The language of a file of messages, such as `assets/de.game-HASH.json`. */
function languageOf(path: string): string | undefined {
  return /assets\/([\w-]+)\.[\w-]+\.json$/.exec(path)?.[1];
}

/** The reader's languages, as a page last told them. */
let told: string[] | undefined;

async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const [path, integrity] of Object.entries(RELEASE.files)) {
    if (!languageOf(path)) await cache.put(scope + path, await download(path, integrity));
  }
  await keepLanguages(told ?? (await likelyLanguages()));
}

/** With no page to tell them: those that an earlier release stored, or else the browser's. */
async function likelyLanguages(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const found = stored.flat().flatMap(({ url }) => languageOf(url) ?? []);
  return found[0] ? found : [pickAmong(RELEASE.languages, navigator.languages) ?? "en"];
}

/** The other languages go only once these are whole, so a switch without a network loses none. */
async function keepLanguages(languages: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const files = Object.entries(RELEASE.files).filter(([path]) => languageOf(path));
  const isWanted = (path: string): boolean => (told ?? languages).includes(languageOf(path) ?? "");
  for (const [path, integrity] of files) {
    if (!isWanted(path) || (await cache.match(scope + path))) continue;
    await cache.put(scope + path, await download(path, integrity));
  }
  for (const [path] of files) if (!isWanted(path)) await cache.delete(scope + path);
}

/** An open page may be of an older release, and still need that release's files. */
async function dropOldCaches(except: string): Promise<void> {
  const pages = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.some((page) => page.id !== except)) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function respond(request: Request, path: string): Promise<Response> {
  const cacheName = path in RELEASE.files ? CACHE : undefined;
  const cached = await caches.match(scope + path, { cacheName, ignoreVary: true });
  const response = cached ?? (await fetch(request));
  // The code for playing online is kept once it is used, so that a game can go on by link.
  if (!cached && response.ok && path.startsWith("assets/online-")) {
    await (await caches.open(CACHE)).put(scope + path, response.clone()).catch(() => {});
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  if (event.data === "takeOver") self.skipWaiting();
  if (!Array.isArray(event.data)) return;
  told = event.data;
  // Without a network, the next visit tells them again.
  event.waitUntil(keepLanguages(told).catch(() => {}));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || PAGE;
  if (path in RELEASE.files || path.startsWith("assets/"))
    event.respondWith(respond(request, path));
  if (path === PAGE) event.waitUntil(dropOldCaches(event.resultingClientId));
});
