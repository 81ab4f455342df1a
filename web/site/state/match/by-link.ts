/** Starting, finding and addressing games by link. */
import { opponent } from "../../../core/game/lookup.ts";
import { Session } from "../../../core/game/session.ts";
import type { Color } from "../../../core/game/types.ts";
import { wholeOf } from "../storage/format.ts";
import { type ByLink, games, type Remarks, type SavedGame } from "../storage/saved-game.ts";
import { currentIsKept, currentMatch, flush, resumeMatch, startMatch } from "./current.ts";
import { Match, type MatchOptions } from "./match.ts";

const SILENCE: Remarks = { offersDraw: false, message: "" };

type Identity = Pick<ByLink, "game" | "round">;

/** One side of a game, before anything is said. Without an identity, the game is a new one. */
export function sideOf(seat: Color, identity?: Identity): ByLink {
  const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
  const { game, round } = identity ?? { game: drawn, round: 0 };
  return { game, round, seat, mine: SILENCE, theirs: SILENCE, stage: "draft" };
}

export function startByLink(
  session: Session,
  byLink: ByLink,
  names?: MatchOptions["names"],
): Match {
  const match = Match.start(session, { names, byLink, fair: true });
  // Two tabs that open one link at once then save one game.
  match.id = `link-${byLink.game}-${byLink.round}`;
  startMatch(match);
  return match;
}

/** What this device holds of a game, the latest first. Only a clash of two tabs leaves several. */
export async function heldGames({ game, round }: Identity): Promise<SavedGame[]> {
  await flush();
  const rows = await games.all().catch(() => []);
  const unkept = currentIsKept.peek() ? undefined : currentMatch.peek()?.save();
  return [...rows.map(({ stored }) => wholeOf(stored)), unkept]
    .flatMap((saved) => (saved?.byLink?.game === game && saved.byLink.round === round ? saved : []))
    .sort((a, b) => b.updated - a.updated);
}

/** Starts the next game with the other colours, or goes to it if either friend has started it. */
export async function rematchByLink(match: Match): Promise<void> {
  const { session, live } = match;
  const byLink = match.byLink.peek();
  if (!byLink) return;
  const next = sideOf(opponent(byLink.seat), { ...byLink, round: byLink.round + 1 });
  const names = { white: session.playerName("black"), black: session.playerName("white") };
  const [held] = await heldGames(next);
  if (currentMatch.peek() !== match || (held && resumeMatch(held))) return;
  startByLink(Session.start(live.peek().rules), next, names);
}
