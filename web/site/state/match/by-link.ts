/** Starting and finding games at a distance. */
import { newSide, nextRound } from "../../../core/game/remote.ts";
import type { Session } from "../../../core/game/session.ts";
import type { Color } from "../../../core/game/types.ts";
import { wholeOf } from "../storage/format.ts";
import { games, type SavedGame } from "../storage/saved-game.ts";
import type { ByLink } from "../storage/saved-side.ts";
import { currentIsKept, currentMatch, flush, resumeMatch, startMatch } from "./current.ts";
import { Match, type MatchOptions } from "./match.ts";

export type RemoteGame = SavedGame & { byLink: ByLink };

/** This side of a new game. */
export function sideOf(seat: Color): ByLink {
  const [game = 0] = crypto.getRandomValues(new Uint32Array(1));
  return newSide(game, seat);
}

export function startByLink(
  session: Session,
  options: MatchOptions & { byLink: ByLink },
  replaces?: SavedGame,
): Match {
  const match = Match.start(session, { ...options, fair: true });
  if (replaces) match.id = replaces.id;
  startMatch(match, replaces);
  return match;
}

/** Every game at a distance that this device holds, the latest first. */
export async function remoteGames(): Promise<RemoteGame[]> {
  await flush();
  const rows = await games.all().catch(() => []);
  const unkept = currentIsKept.peek() ? undefined : currentMatch.peek()?.save();
  return [...rows.map(({ stored }) => wholeOf(stored)), unkept]
    .filter((saved): saved is RemoteGame => !!saved?.byLink)
    .sort((a, b) => b.updated - a.updated);
}

/** The rounds of one game. Only a clash of two tabs leaves two copies of a round. */
export async function heldRounds(game: number): Promise<RemoteGame[]> {
  return (await remoteGames()).filter(({ byLink }) => byLink.game === game);
}

/** Starts the next game with the other colours, or goes to it if either friend has started it. */
export async function rematchByLink(match: Match): Promise<void> {
  const side = match.byLink.peek();
  if (!side) return;
  const byLink = { ...side, ...nextRound(side) };
  const held = (await heldRounds(side.game)).find((game) => game.byLink.round === byLink.round);
  if (currentMatch.peek() !== match || (held && resumeMatch(held))) return;
  startMatch(match.rematch({ byLink }));
}
