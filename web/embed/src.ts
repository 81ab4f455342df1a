/** The files that `src` names. Each is downloaded once for the whole page. */

import { loadFiles } from "../core/files/load.ts";
import type { Failure, Found } from "../core/files/protocol.ts";
import { readGames } from "../core/files/reader.ts";
import { sayRecordError } from "../core/game/causes.ts";
import { BadOption } from "../core/public/source.ts";
import type { Options } from "./options.ts";
import { badAttribute } from "./text.ts";

const MOST_MEGABYTES = 5;
const MOST_GAMES = 5000;
const PATIENCE_MS = 60_000;
/** The host's page gets a turn this often while a file is read. */
const SLICE_MS = 20;

/** Where a board looks for its file. */
export interface SrcBase {
  /** What a relative address starts from. */
  url: string;
  /** A file on any other origin is refused unasked. */
  onlyOrigin?: string;
}

const files = new Map<string, Found[] | Promise<void>>();

/** A file's games, or the download to wait for, which may reject with a `BadOption`. */
export function gamesAt(src: string, base: SrcBase): Found[] | Promise<void> {
  // A relative address means another file once the host's router has moved on.
  const key = `${base.url.split("#")[0]} ${src}`;
  const known =
    files.get(key) ??
    Promise.all([download(src, base), loadFiles()])
      .then(([file]) => gamesIn(file))
      .finally(() => files.delete(key))
      .then((games) => void files.set(key, games));
  files.set(key, known);
  return known;
}

/** Puts one of a file's games, counted from 1, in place of the moves. Throws a `BadOption`. */
export function withGame(options: Options, games: Found[], number: number, from: string): Options {
  const found = games[number - 1];
  if (!found) throw badAttribute("game", (t) => t("embed.src.noGame", { count: games.length }));
  const fail = (failure: Failure): never => {
    if (failure.error.startsWith("archive"))
      throw badAttribute(from, (t) => t("embed.src.archive"));
    throw new BadOption(from, (locale) => sayRecordError(failure, locale));
  };
  const { error, pgn, notation } = "failure" in found ? fail(found.failure) : found.game;
  if (error) fail(error);
  const source = { moves: pgn, notation: options.source.notation || notation };
  return { ...options, source, game: undefined };
}

/** The same where `game` chooses among the games of `moves`. The files module must have loaded. */
export function withChosenGame(options: Options): Options {
  const { game, source } = options;
  if (!game || !source.moves) return options;
  const games = [...readGames("", new TextEncoder().encode(source.moves))];
  // A lone game may need `position` and `rules` to be read.
  return game === 1 && games.length === 1 ? options : withGame(options, games, game, "moves");
}

async function gamesIn(file: File): Promise<Found[]> {
  const games: Found[] = [];
  let rested = performance.now();
  for (const found of readGames(file.name, new Uint8Array(await file.arrayBuffer()))) {
    if (games.push(found) > MOST_GAMES) {
      throw badAttribute("src", (t) => t("embed.src.games", { most: MOST_GAMES }));
    }
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
  return games;
}

async function download(src: string, { url: base, onlyOrigin }: SrcBase): Promise<File> {
  const failed = (reason: string): BadOption =>
    badAttribute("src", (t) => t("embed.src.download", { reason }));
  try {
    const url = new URL(src, base);
    if (onlyOrigin !== undefined && (url.origin !== onlyOrigin || onlyOrigin === "null")) {
      throw badAttribute("src", (t) => t("embed.src.foreign"));
    }
    // A redirect would lead to an address that the author has not named.
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { redirect: "error", signal });
    if (!response.ok) throw failed(`${src}: HTTP ${response.status}`);
    return new File(await partsOf(response), url.pathname.split("/").at(-1) ?? "");
  } catch (error) {
    throw error instanceof BadOption ? error : failed(src);
  }
}

/** It counts for itself, since the declared length may be absent, or that of the compressed file. */
async function partsOf(response: Response): Promise<BlobPart[]> {
  const reader = response.body?.getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > MOST_MEGABYTES * 1e6) {
      void reader?.cancel();
      throw badAttribute("src", (t) => t("embed.src.size", { most: MOST_MEGABYTES }));
    }
  }
  return parts;
}
