/** Several tabs may show one game, and only one of them may move for the computer. */

import { pause } from "../../../../core/engine/pause.ts";
import { lock } from "../../../state/lock.ts";
import { flush } from "../../../state/match/current.ts";
import { wholeOf } from "../../../state/storage/format.ts";
import { games } from "../../../state/storage/saved-game.ts";

/** How long a tab is given to show what another has saved. */
const CATCH_UP_MS = 2000;

interface Seen {
  id: string;
  pgn: string;
}

/**
 * Thinks and acts while no other tab does so in this game. If another has acted first, this tab
 * shows the new position, which aborts the signal.
 */
export async function inOneTab<Choice>(
  game: Seen,
  signal: AbortSignal,
  think: () => Promise<Choice>,
  act: (choice: Choice) => unknown,
): Promise<void> {
  const since = Date.now();
  const release = await lock(`hive.computer.${game.id}`, signal);
  try {
    signal.throwIfAborted();
    const choice = await think();
    if (await changedElsewhere(game, since)) await pause(CATCH_UP_MS, signal);
    signal.throwIfAborted();
    act(choice);
    await flush();
  } finally {
    release();
  }
}

async function changedElsewhere({ id, pgn }: Seen, since: number): Promise<boolean> {
  const stored = wholeOf(await games.get(id).catch(() => undefined));
  return !!stored && stored.pgn !== pgn && stored.updated > since;
}
