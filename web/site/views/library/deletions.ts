/** A deleted game keeps its place in the list, and can be brought back until the page closes. */
import { signal } from "@preact/signals";
import { abandonMatch, currentMatch } from "../../state/match/current.ts";
import { wholeOf } from "../../state/storage/format.ts";
import { games, pauseStored } from "../../state/storage/saved-game.ts";
import { reportStorage } from "./faults.ts";
import type { Shelved } from "./library.ts";

interface Deletion {
  shelved: Shelved;
  done: ReturnType<typeof games.remove>;
}

export const deletions = signal<readonly Deletion[]>([]);

export function deletionOf(shelved: Shelved): Deletion | undefined {
  return deletions.value.find((deletion) => deletion.shelved === shelved);
}

function forget(deletion: Deletion): void {
  deletions.value = deletions.peek().filter((other) => other !== deletion);
}

export function deleteGame(shelved: Shelved): void {
  if (deletionOf(shelved)) return;
  if (currentMatch.peek()?.id === shelved.key) abandonMatch();
  const deletion = { shelved, done: games.remove(shelved.key) };
  deletions.value = [...deletions.peek(), deletion];
  deletion.done.catch((error: unknown) => {
    forget(deletion);
    reportStorage(error);
  });
}

export function undoDeletion(deletion: Deletion): void {
  deletion.done
    .then((putBack) => putBack())
    // Its clock has not run while it was deleted.
    .then(() => pauseStored(deletion.shelved.key))
    .then(() => forget(deletion), reportStorage);
}

// An import or another tab may bring a game back, and there is then nothing to undo.
games.watch(() => {
  for (const deletion of deletions.peek()) {
    const { key, content } = deletion.shelved;
    if (typeof content === "string") continue;
    deletion.done
      .then(() => games.get(String(key)))
      .then((stored) => wholeOf(stored)?.pgn === content.game.pgn && forget(deletion))
      .catch(() => {});
  }
});
