/** Taking a seat at an online game, and the links that lead to one. */
import { openRecord } from "../../../../core/game/open.ts";
import { type Invitation, type ReadLetter, writeLink } from "../../../../core/game/remote.ts";
import { Session } from "../../../../core/game/session.ts";
import type { Color, Rules } from "../../../../core/game/types.ts";
import { soundRelays } from "../../relays.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import type { ByLink, OnlineSide, Room } from "../../storage/saved-side.ts";
import { sideOf, startByLink } from "../by-link.ts";
import type { Match, MatchOptions } from "../match.ts";
import { isSignedBy, newSeatKey, newSecret, publicKeyOf, signLetter } from "./events.ts";

function seated(side: ByLink, room: Room, peer: string | undefined): OnlineSide {
  return { ...side, room, mine: { ...side.mine, key: publicKeyOf(room.seatKey), peer } };
}

export function host(rules: Rules, seat: Color, relays: string[], options: MatchOptions): void {
  const room = { secret: newSecret(), seatKey: newSeatKey(), relays };
  startByLink(Session.start(rules), { ...options, byLink: seated(sideOf(seat), room, undefined) });
}

/** What an invitation lets its reader do. One that names a second player can only be watched. */
export function roleIn({ envelope }: ReadLetter, { seatKey }: Invitation): Role {
  if (seatKey && publicKeyOf(seatKey) === envelope.status.key) return "continue";
  return envelope.status.peer ? "watch" : "join";
}

export type Role = "join" | "watch" | "continue";

/** `held` is a copy of the game that this device has watched, or played by link. */
export function accept(
  letter: ReadLetter,
  invitation: Invitation,
  name: string,
  held?: SavedGame,
): void {
  const session = openRecord(letter.pgn);
  if (!session) return;
  const { secret, times, score } = invitation;
  const { key, peer } = letter.envelope.status;
  const role = roleIn(letter, invitation);
  const seatKey = (role === "continue" && invitation.seatKey) || newSeatKey();
  const room = { secret, seatKey, relays: soundRelays(invitation.relays) };
  const byLink =
    role === "continue"
      ? seated(letter.writer, room, peer)
      : { ...seated(letter.reader, room, key), watching: role === "watch" };
  const names = role === "join" ? { [byLink.seat]: name } : {};
  const match = startByLink(session, { byLink, names, timeControl: times, series: score }, held);
  const { from, status } = letter.envelope;
  if (status.timeLeft !== undefined) match.clock?.set(from, status.timeLeft);
}

/** With `ownSeat`, whoever opens it plays as this player. */
export function invitationTo(match: Match, { room }: OnlineSide, ownSeat = false): string {
  const control = match.clock?.control;
  return writeLink(match.letter(), {
    secret: room.secret,
    relays: room.relays,
    times: control && {
      initial: Math.round(control.initial),
      increment: Math.round(control.increment),
    },
    score: match.terms.series,
    seatKey: ownSeat ? room.seatKey : undefined,
  });
}

/** The same letter that the relays would carry. */
export function signedLink(match: Match, { room }: OnlineSide): string {
  const letter = match.letter();
  return writeLink(letter, undefined, signLetter(room, letter));
}

export function isSigned({ envelope: { status }, fragment, signature }: ReadLetter): boolean {
  return !!status.key && !!signature && isSignedBy(status.key, fragment, signature);
}
