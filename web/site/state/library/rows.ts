/** From a row of a list to its game. */
import type { GameRow } from "../../../core/files/library.ts";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT, Session } from "../../../core/game/session.ts";
import type { Tile } from "../../../core/game/types.ts";
import { type Opening, openLink } from "../review/opening.ts";
import type { GameList } from "./lists.ts";
import { openedFiles } from "./opened.ts";
import { addressOfList } from "./query.ts";
import { reportLibraryFault } from "./text.ts";

/** Opens it where it reaches the explorer's position, or else at its end. */
export function openRow(list: GameList, row: GameRow, opening: Opening = {}): void {
  const single = list.singleAt(row);
  if (single) {
    single.open(row.ply);
    return;
  }
  list.linkAt(row).then((link) => {
    const notes = openedFiles.peek()?.noted.find((remark) => remark.link === link)?.notes;
    return openLink(link, { ...opening, ply: row.ply, notes });
  }, reportLibraryFault);
}

/** Opens the game at a place in a list, with buttons that step through the others. */
export function openListed(list: GameList, place: number, copy?: GameRow): void {
  const [row] = list.rows(place, 1);
  if (!row) return;
  const step = (by: number): void => openListed(list, place + by);
  const { count } = list.select();
  openRow(list, copy ?? row, {
    listed: { number: place + 1, count, back: addressOfList(list.id), step },
  });
}

export function sessionOfLink(link: string): Session | undefined {
  const opened = Session.fromLink(link);
  return opened.ok ? opened.value : undefined;
}

export async function finalTiles(list: GameList, row: GameRow): Promise<Tile[]> {
  const session = sessionOfLink(await list.linkAt(row));
  if (!session) return [];
  const { tiles } = viewAt(session, viewAt(session, ROOT).lineEnd);
  session.dispose();
  return tiles;
}
