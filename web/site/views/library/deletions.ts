/** A deleted game keeps its place in the list, with an Undo, until the page closes. */
import { signal } from "@preact/signals";
import { COLORS } from "../../../core/game/lookup.ts";
import { abandonMatch, currentMatch } from "../../state/match/current.ts";
import { namePlayer } from "../../state/match/players.ts";
import { wholeOf } from "../../state/storage/format.ts";
import { games } from "../../state/storage/saved-game.ts";
import { bringBack, type Deleted, trash } from "../../state/storage/trash.ts";
import { locale } from "../../state/surroundings.ts";
import { deleteThing } from "../../ui/trash/delete.ts";
import { reportStorage } from "./faults.ts";
import type { Shelved } from "./library.ts";

interface Deletion {
  shelved: Shelved;
  done: Promise<Deleted | undefined>;
}

export const deletions = signal<readonly Deletion[]>([]);

export function deletionOf(shelved: Shelved): Deletion | undefined {
  return deletions.value.find((deletion) => deletion.shelved === shelved);
}

function nameOf({ content, key }: Shelved): string {
  if (typeof content === "string") return String(key);
  const { names, game } = content;
  return COLORS.map((color) =>
    namePlayer(color, names[color], game.computer, game.byLink)(locale.peek()),
  ).join(" – ");
}

export function deleteGame(shelved: Shelved): void {
  if (deletionOf(shelved)) return;
  if (currentMatch.peek()?.id === shelved.key) abandonMatch();
  const deletion = { shelved, done: deleteThing("games", shelved.key, nameOf(shelved)) };
  deletions.value = [...deletions.peek(), deletion];
  forgetIfOver(deletion);
}

export function undoDeletion({ done }: Deletion): void {
  done.then((entry) => entry && bringBack(entry)).catch(reportStorage);
}

/** It may have failed, been undone or erased in any tab, or an import may have brought the game. */
async function forgetIfOver(deletion: Deletion): Promise<void> {
  const isOver = async (entry: Deleted | undefined): Promise<boolean> => {
    if (!entry || !(await trash.get(entry.id))) return true;
    const there = wholeOf(await games.get(entry.record.id));
    return !!there && there.pgn === entry.record.pgn;
  };
  if (await deletion.done.then(isOver).catch(() => false)) {
    deletions.value = deletions.peek().filter((other) => other !== deletion);
  }
}

for (const store of [games, trash]) store.watch(() => deletions.peek().forEach(forgetIfOver));
