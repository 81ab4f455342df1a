/** Every stored game, with what the list shows of it. */

import { viewAt } from "../../../core/game/notations.ts";
import { openRecord, outline } from "../../../core/game/open.ts";
import type { Color, Ending, Tile } from "../../../core/game/types.ts";
import { groupMatches, isYourTurn } from "../../state/match/listing.ts";
import { carriesOn } from "../../state/match/terms.ts";
import type { Stored } from "../../state/storage/format.ts";
import { games, type SavedGame } from "../../state/storage/saved-game.ts";

export interface Summary {
  game: SavedGame;
  names: Record<Color, string>;
  plies: number;
  turn: Color;
  /** Its winner is right. How it ended is known once the game is replayed. */
  ending: Ending | undefined;
  hasTiles: boolean;
}

export interface Shelved {
  key: IDBValidKey;
  raw: unknown;
  /** What it holds, or why it does not open. */
  content: Summary | "damaged" | "newer";
}

/** The moves of this many of the latest games are checked at once, and the others' when shown. */
const CHECKED = 24;

export interface LastPosition {
  tiles: Tile[];
  ending: Ending | undefined;
}

/** Replaying is slow, so a record is replayed once, and only if it is shown. */
const replayed = new Map<string, LastPosition | undefined>();

/** A damaged record has none. */
export function lastPosition({ pgn }: SavedGame): LastPosition | undefined {
  if (replayed.has(pgn)) return replayed.get(pgn);
  const session = openRecord(pgn);
  const view = session && viewAt(session, session.view.peek().lineEnd);
  session?.dispose();
  replayed.set(pgn, view && { tiles: view.tiles, ending: view.ending });
  return replayed.get(pgn);
}

/** The games, without those in which nothing was played. */
export async function readLibrary(): Promise<Shelved[]> {
  const rows = await games.all();
  const shelf = rows.map(({ key, raw, stored }) => ({ key, raw, content: contentOf(stored) }));
  return latestFirst(shelf)
    .map((shelved, place) => (place < CHECKED ? checked(shelved) : shelved))
    .filter(({ content }) => typeof content === "string" || hasPlay(content));
}

function checked(shelved: Shelved): Shelved {
  const { content } = shelved;
  if (typeof content === "string") return shelved;
  const last = lastPosition(content.game);
  return { ...shelved, content: last ? { ...content, ending: last.ending } : "damaged" };
}

export function latestFirst(shelf: Shelved[]): Shelved[] {
  const date = ({ content }: Shelved): number =>
    typeof content === "string" ? 0 : content.game.updated;
  return [...shelf].sort((a, b) => date(b) - date(a));
}

/** What one card shows: a game, or the games of a match with the latest first. */
export type Card = [Shelved, ...Shelved[]];

/** In the order that their first games have on the shelf. */
export function cardsOf(shelf: Shelved[]): Card[] {
  const inMatches = shelf.flatMap((shelved) =>
    typeof shelved.content !== "string" && shelved.content.game.series
      ? { ...shelved.content, shelved }
      : [],
  );
  const matches = new Map<Shelved, Shelved[]>();
  for (const match of groupMatches(inMatches)) {
    const members = match.map(({ shelved }) => shelved);
    for (const member of members) matches.set(member, members);
  }
  return shelf.flatMap((shelved): Card[] => {
    const [latest, ...others] = matches.get(shelved) ?? [shelved];
    return latest === shelved ? [[shelved, ...others]] : [];
  });
}

/** Games by link that wait for this side go to the front. */
export function yoursFirst(shelf: Shelved[]): Shelved[] {
  const rank = ({ content }: Shelved): number =>
    Number(typeof content !== "string" && isYourTurn(content));
  return [...shelf].sort((a, b) => rank(b) - rank(a));
}

/** Those with a later version in the list, which two tabs or two devices played differently. */
export function earlierVersions(shelf: Shelved[]): Set<Shelved> {
  const seen = new Set<number>();
  const isEarlier = ({ content }: Shelved): boolean =>
    typeof content !== "string" && seen.size === seen.add(content.game.created).size;
  return new Set(latestFirst(shelf).filter(isEarlier));
}

function contentOf(stored: Stored<SavedGame>): Shelved["content"] {
  if (stored.state !== "whole") return stored.state;
  const found = outline(stored.value.pgn);
  if (!found) return "damaged";
  const { white, black, ending, ...rest } = found;
  return { ...rest, ending, names: { white, black }, game: stored.value };
}

function hasPlay({ hasTiles, ending, game }: Summary): boolean {
  return hasTiles || !!ending || game.undone.length > 0 || carriesOn(game, game.byLink);
}
