/** Downloads and reads the file that `src` names. The files module must have loaded. */
import { readFiles } from "../../core/files/files.ts";
import type { Found } from "../../core/files/protocol.ts";

const MOST_MEGABYTES = 5;
const MOST_GAMES = 5000;
const PATIENCE_MS = 60_000;
/** The host's page gets a turn this often while a file is read. */
const SLICE_MS = 20;

export type FileFault =
  | { fault: "download"; reason: string }
  | { fault: "size" | "games"; most: number }
  | { fault: "foreign" };

/** With `origin`, a file anywhere else is refused unasked. */
export async function fetchGames(
  src: string,
  origin: string | undefined,
): Promise<Found[] | FileFault> {
  const file = await download(src, origin).catch(
    (): FileFault => ({ fault: "download", reason: src }),
  );
  if ("fault" in file) return file;
  const games: Found[] = [];
  let rested = performance.now();
  for await (const [found] of readFiles([file])) {
    if (games.push(found) > MOST_GAMES) return { fault: "games", most: MOST_GAMES };
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
  return games;
}

async function download(src: string, origin: string | undefined): Promise<File | FileFault> {
  const url = new URL(src, document.baseURI);
  if (origin !== undefined && (url.origin !== origin || origin === "null")) {
    return { fault: "foreign" };
  }
  // A redirect would lead to an address that the author has not named.
  const response = await fetch(url, {
    redirect: "error",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) return { fault: "download", reason: `${src}: HTTP ${response.status}` };
  // The declared length may be absent, or be that of the compressed file.
  const reader = response.body?.getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > MOST_MEGABYTES * 1e6) {
      void reader?.cancel();
      return { fault: "size", most: MOST_MEGABYTES };
    }
  }
  return new File(parts, url.pathname.split("/").at(-1) ?? "");
}
