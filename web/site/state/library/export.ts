/** Lists and collections as PGN. */
import { pgnOfLink } from "../../../core/files/library.ts";
import { loadFiles } from "../../../core/files/load.ts";
import { linksOf } from "../storage/blocks.ts";
import type { GameList } from "./lists.ts";
import { pacer } from "./pace.ts";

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

/** Every record of a collection, a block at a time. */
export async function* pgnOf(collection: string): AsyncGenerator<string> {
  await loadFiles();
  for await (const links of linksOf(collection)) yield await asPgn(links);
}

/** The records that a list shows, in its order. */
export async function linksShown(list: GameList): Promise<string[]> {
  const places = list.shown();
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
