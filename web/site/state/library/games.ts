/** From a row of a list to its game. */
import type { GameRow } from "../../../core/files/library.ts";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT } from "../../../core/game/session.ts";
import type { Tile } from "../../../core/game/types.ts";
import { openLink } from "../review/opening.ts";
import { readBlock } from "../storage/collections.ts";
import type { Catalogue, StoredBlock } from "./catalogue.ts";
import { sessionOfLink } from "./loose.ts";
import { reportLibraryFault } from "./text.ts";

export async function linksOf({ collection, number }: StoredBlock): Promise<string[]> {
  const links = await readBlock("links", collection, number);
  if (typeof links !== "string") throw new Error("The block's games are missing");
  return links.split("\n");
}

/** Rows that are drawn together often lie in one block, which is then read once. */
const underWay = new WeakMap<StoredBlock, Promise<string[]>>();

async function linkAt(block: StoredBlock, index: number): Promise<string> {
  const links = underWay.get(block) ?? linksOf(block).finally(() => underWay.delete(block));
  underWay.set(block, links);
  return (await links)[index] ?? "";
}

/** Opens it where it reaches the explorer's position, or else at its end. */
export function openRow({ origins }: Catalogue, { block, index, ply }: GameRow): void {
  const origin = origins.get(block);
  if (!origin) return;
  if ("open" in origin) origin.open(ply);
  else linkAt(origin, index).then((link) => openLink(link, { ply }), reportLibraryFault);
}

export async function finalTiles({ origins }: Catalogue, row: GameRow): Promise<Tile[]> {
  const origin = origins.get(row.block);
  if (!origin) return [];
  const session =
    "open" in origin ? origin.session() : sessionOfLink(await linkAt(origin, row.index));
  if (!session) return [];
  const { tiles } = viewAt(session, viewAt(session, ROOT).lineEnd);
  session.dispose();
  return tiles;
}
