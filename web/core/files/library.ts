/** The library's part of the files module. */
import type { GameIndex } from "../../generated/files.js";
import type { Session } from "../game/session.ts";
import type { Attempt } from "../game/types.ts";
import { loadedFiles, loadFiles } from "./load.ts";

export type {
  Column,
  Explored,
  ExploredMove,
  GameFilter,
  GameIndex,
  GameRow,
  Habit,
  Tally,
} from "../../generated/files.js";

function files(): NonNullable<ReturnType<typeof loadedFiles>> {
  const loaded = loadedFiles();
  if (!loaded) throw new Error("The files module has not loaded");
  return loaded;
}

export async function newIndex(): Promise<GameIndex> {
  await loadFiles();
  return new (files().GameIndex)();
}

export function pgnOfLink(link: string, title?: string): string | undefined {
  return files().pgnOfLink(link, title);
}

/** The same for two moves from the cursor if they lead to one position, however it is turned. */
export function keyAfter(session: Session, { piece, to }: Attempt): string | undefined {
  return files().keyAfter(session.link(), piece, to.q, to.r);
}
