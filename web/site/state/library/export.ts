/** Lists and collections as PGN. */
import { pgnOfLink } from "../../../core/files/library.ts";
import { pacer } from "../pace.ts";
import type { GameList } from "./lists.ts";
import { isSorted, queryOf } from "./query.ts";

const GAMES_A_PART = 500;

async function asPgn(links: string[]): Promise<string> {
  const pace = pacer();
  let text = "";
  for (const link of links) {
    const pgn = pgnOfLink(link);
    if (pgn === undefined) throw new Error("A stored record does not open");
    text += `${pgn}\n`;
    await pace();
  }
  return text;
}

/** The records that a list shows, in its order. */
export function linksShown(list: GameList): Promise<string[]> {
  return linksAt(list, list.shown());
}

/** The same in the order of their files, unless the user has sorted the list. */
export function linksForStudy(list: GameList): Promise<string[]> {
  const places = list.shown();
  if (!isSorted(list.id, queryOf(list.id)))
    places.sort((a, b) => a.block - b.block || a.index - b.index);
  return linksAt(list, places);
}

async function linksAt(list: GameList, places: ReturnType<GameList["shown"]>): Promise<string[]> {
  const links: string[][] = [];
  for (const { block } of places) links[block] ??= (await list.blocks[block]?.links()) ?? [];
  return places.map(({ block, index }) => links[block]?.[index] ?? "");
}

/** `hear` is told the progress, from 0 to 1. */
export async function exportShown(list: GameList, hear: (progress: number) => void): Promise<Blob> {
  const links = await linksShown(list);
  const parts: Blob[] = [];
  for (let first = 0; first < links.length; first += GAMES_A_PART) {
    hear(first / links.length);
    parts.push(new Blob([await asPgn(links.slice(first, first + GAMES_A_PART))]));
  }
  return new Blob(parts, { type: "text/plain" });
}
