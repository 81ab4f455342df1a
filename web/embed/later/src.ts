/** The files that `src` names. Each is downloaded once for the whole page. */
import type { Found } from "../../core/files/protocol.ts";
import type { RecordError } from "../../core/game/types.ts";
import type { Options } from "../options.ts";
import type { Tools } from "../tools.ts";
import { fetchGames } from "./file.ts";

/** On a board, it holds the only origin that `src` may name. */
const ONLY_FROM = "data-src-origin";

const files = new Map<string, Found[] | Promise<void>>();

export interface Source {
  games: Found[];
  /** Counted from 1, or 0 while the reader has yet to choose. */
  game: number;
  /** With that game's moves. */
  options: Options;
}

/**
 * The game that the author has named or the reader has `picked`, or the download to wait for.
 * Throws a `BadOption`, and the download may reject with one.
 */
export function openSrc(
  element: Element,
  options: Options,
  picked: number,
  tools: Tools,
): Source | Promise<void> {
  const games = gamesAt(element, tools);
  if (games instanceof Promise) return games;
  const named = element.getAttribute("game")?.trim() ?? "";
  if (!/^([1-9]\d*)?$/.test(named)) throw tools.BadOption.expected("game", named, ["1", "2"]);
  const game = Number(named) || (games.length === 1 ? 1 : picked);
  return { games, game, options: game ? withGame(options, games, game, tools) : options };
}

function gamesAt(element: Element, { badAttribute }: Tools): Found[] | Promise<void> {
  const src = element.getAttribute("src")?.trim() ?? "";
  // A relative address means another file once the host's router has moved on.
  const key = `${element.baseURI.split("#")[0]} ${src}`;
  const download = async (): Promise<void> => {
    const read = await fetchGames(src, element.getAttribute(ONLY_FROM) ?? undefined).finally(() =>
      files.delete(key),
    );
    if (!("fault" in read)) return void files.set(key, read);
    throw badAttribute("src", (t) =>
      t(`embed.src.${read.fault}`, { reason: "", most: 0, ...read }),
    );
  };
  const known = files.get(key) ?? download();
  files.set(key, known);
  return known;
}

function withGame(
  options: Options,
  games: Found[],
  number: number,
  { BadOption, badAttribute, sayRecordError }: Tools,
): Options {
  const found = games[number - 1];
  if (!found) throw badAttribute("game", (t) => t("embed.src.noGame", { count: games.length }));
  const failure = "game" in found ? found.game.error : found.failure;
  if ("game" in found && !failure) {
    const notation = options.source.notation || found.game.notation;
    return { ...options, source: { moves: found.game.pgn, notation } };
  }
  if (/^(archive|unreadable)/.test(failure?.error ?? "")) {
    throw badAttribute("src", (t) => t("embed.src.archive"));
  }
  throw new BadOption("src", (locale) => sayRecordError(failure as RecordError, locale));
}
