/** Every stored game, with what the list shows of it. */

import { openRecord } from "../../../core/game/open.ts";
import type { Color, Ending, Rules, Tile } from "../../../core/game/types.ts";
import { isYourTurn } from "../../state/match/listing.ts";
import { carriesOn } from "../../state/match/terms.ts";
import type { Stored } from "../../state/storage/format.ts";
import { games, type SavedGame } from "../../state/storage/saved-game.ts";

export interface Summary {
  game: SavedGame;
  names: Record<Color, string>;
  rules: Rules;
  tiles: Tile[];
  plies: number;
  turn: Color;
  ending: Ending | undefined;
}

export interface Shelved {
  key: IDBValidKey;
  raw: unknown;
  /** What it holds, or why it does not open. */
  content: Summary | "damaged" | "newer";
}

/** How long reading may hold the page before it lets it draw. */
const SLICE_MS = 12;

/** Replaying is the slow part, so a record is replayed once for as long as it is unchanged. */
export type Replays = Map<string, Omit<Summary, "game"> | undefined>;

function replay(pgn: string): Omit<Summary, "game"> | undefined {
  const session = openRecord(pgn);
  if (!session) return undefined;
  session.goTo(session.view.peek().lineEnd);
  const { rules, tiles, ply, turn, ending } = session.view.peek();
  const names = { white: session.playerName("white"), black: session.playerName("black") };
  session.dispose();
  return { names, rules, tiles, plies: ply, turn, ending };
}

/** The games, without those in which nothing was played. */
export async function readLibrary(replays: Replays, signal: AbortSignal): Promise<Shelved[]> {
  const rows = await games.all();
  const shelf: Shelved[] = [];
  let rested = performance.now();
  for (const { key, raw, stored } of rows) {
    if (performance.now() - rested > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    if (signal.aborted) break;
    const content = contentOf(stored, replays);
    if (typeof content === "string" || hasPlay(content)) shelf.push({ key, raw, content });
  }
  return shelf;
}

export function latestFirst(shelf: Shelved[]): Shelved[] {
  const date = ({ content }: Shelved): number =>
    typeof content === "string" ? 0 : content.game.updated;
  return [...shelf].sort((a, b) => date(b) - date(a));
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

function contentOf(stored: Stored<SavedGame>, replays: Replays): Shelved["content"] {
  if (stored.state !== "whole") return stored.state;
  const game = stored.value;
  if (!replays.has(game.pgn)) replays.set(game.pgn, replay(game.pgn));
  const replayed = replays.get(game.pgn);
  return replayed ? { ...replayed, game } : "damaged";
}

function hasPlay({ tiles, ending, game }: Summary): boolean {
  return tiles.length > 0 || !!ending || game.undone.length > 0 || carriesOn(game, game.byLink);
}
