/** Lists and collections as PGN. */
import { pgnOfLink } from "../../../core/files/library.ts";
import { pacer } from "../pace.ts";
import { coachedLinkOfSaved } from "../review/coached.ts";
import type { GameList } from "./lists.ts";
import { isSorted, queryOf } from "./query.ts";

const GAMES_A_PART = 500;

/** The records that a list shows, in the order of their files unless the user has sorted it. */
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

/** How many of the games shown Export leaves out, by the rule of `match/analysis.ts`. */
export function countLeftOut(list: GameList): number {
  return list.shown().filter((place) => list.singleAt(place)?.staysAtTable).length;
}

/** In the list's order, and reviews with the coach's. `hear` is told the progress, from 0 to 1. */
export async function exportShown(list: GameList, hear: (progress: number) => void): Promise<Blob> {
  const places = list.shown().filter((place) => !list.singleAt(place)?.staysAtTable);
  const links = await linksAt(list, places);
  const pace = pacer();
  const parts: Blob[] = [];
  for (let first = 0; first < places.length; first += GAMES_A_PART) {
    hear(first / places.length);
    let text = "";
    for (const [at, place] of places.slice(first, first + GAMES_A_PART).entries()) {
      const content = list.singleAt(place)?.content;
      const pgn = pgnOfLink(
        await coachedLinkOfSaved({ ...content, link: links[first + at] ?? "" }),
      );
      if (pgn === undefined) throw new Error("A stored record does not open");
      text += `${pgn}\n`;
      await pace();
    }
    parts.push(new Blob([text]));
  }
  return new Blob(parts, { type: "text/plain" });
}
