/** Opening a friend's link. Only one that fits the held game changes it. */
import { sayLinkError } from "../../../core/game/causes.ts";
import { named } from "../../../core/game/named.ts";
import { openRecord } from "../../../core/game/open.ts";
import {
  type News,
  type Proof,
  type ReadLetter,
  readLetter,
  writeLink,
} from "../../../core/game/remote.ts";
import { byLinkText } from "../../../core/i18n/compiled/by-link.ts";
import { translator } from "../../../core/i18n/text.ts";
import { closeDialog } from "../dialog.ts";
import { go, place } from "../navigation.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { type Toast, toast } from "../toasts.ts";
import { heldRounds, type RemoteGame, rematchByLink, startByLink } from "./by-link.ts";
import { currentMatch, resumeMatch, startMatch } from "./current.ts";
import { type Fail, invited } from "./link-entry.ts";
import { playThrough, type Sentence, say, sentencesOf } from "./link-news.ts";
import { Match } from "./match.ts";

let dismissQuestion: (() => void) | undefined;

export async function receive(text: string, fail: Fail, vouched = false): Promise<void> {
  invited.value = undefined;
  const read = readLetter(text);
  const rounds = read.ok ? await heldRounds(read.value.envelope.game) : [];
  const seat = rounds.find(({ byLink }) => byLink.room && !byLink.watching);
  if (read.ok && !seat && invite(read.value, rounds)) return;
  const signed = read.ok && !!seat && (await isSigned(read.value));
  // Only now, so that a reload tries again after a failed download.
  if (place.peek().view === "play" && place.peek().params.has("g")) location.replace("#/");
  dismissQuestion?.();
  if (!read.ok) return fail((locale) => sayLinkError(read.error, locale));

  const letter = read.value;
  const proof = vouched ? "vouched" : signed ? "signed" : "none";
  const copies = rounds.filter(({ byLink }) => byLink.round === letter.envelope.round);
  const fits = copies.map((game) => fitOf(game, text, proof));
  const held = copies[fits.indexOf("advances")] ?? copies.find((_, index) => fits[index]);
  const match = held ? layOut(held) : seat && (await goOnOnline(rounds, letter));
  const side = match?.byLink.peek();
  if (!match) begin(letter, rounds);
  else if (letter.invitation || side?.round !== letter.envelope.round) {
    // The relays bring this player all that an invitation says.
    const own = letter.envelope.status.key === side?.mine.key && !letter.invitation?.seatKey;
    if (own) say(match, "refusal", (t) => t("link.own"));
  } else {
    const news = match.receive(text, proof);
    if (held && vouched && news?.fit === "advances" && !match.online) offerBack(held, match);
    if (news) explain(match, news, letter, () => receive(text, fail, true));
  }
  closeDialog();
  if (place.peek().view !== "play") go("#/");
}

/** Shows the invitation that a link has, unless it only leads to a game that is being watched. */
function invite(letter: ReadLetter, rounds: RemoteGame[]): boolean {
  const { invitation, fragment, envelope } = letter;
  const held = rounds.find(({ byLink }) => byLink.round === envelope.round);
  if (!invitation || (held?.byLink.watching && !invitation.seatKey)) return false;
  invited.value = { letter, invitation, held };
  closeDialog();
  go(writeLink(fragment, invitation));
  return true;
}

async function isSigned(letter: ReadLetter): Promise<boolean> {
  return !!letter.signature && (await import("./online/online.ts")).isSigned(letter);
}

/** For a link of another round of an online game. The next begins from this player's own terms. */
async function goOnOnline(rounds: RemoteGame[], letter: ReadLetter): Promise<Match | undefined> {
  const [latest] = [...rounds].sort((a, b) => b.byLink.round - a.byLink.round);
  const match = latest && layOut(latest);
  const isNext = latest?.byLink.round === letter.envelope.round - 1;
  if (isNext && match?.live.peek().ending) await rematchByLink(match);
  return currentMatch.peek();
}

/** How a letter would fit a saved game, unless that is damaged. */
function fitOf(game: SavedGame, text: string, proof: Proof): News["fit"] | undefined {
  const trial = Match.resume(game);
  const fit = trial?.receive(text, proof)?.fit;
  trial?.session.dispose();
  return fit;
}

/** Puts a game on the table as it is stored, which a tab that has slept may not know. */
function layOut(game: SavedGame): Match | undefined {
  const shown = currentMatch.peek();
  const fresh = shown?.id === game.id && shown.session.pgn() !== game.pgn && Match.resume(game);
  if (fresh) startMatch(fresh, game);
  else resumeMatch(game);
  return currentMatch.peek();
}

/** The colours alternate, so another round of the game tells which player this is. */
function begin({ pgn, reader }: ReadLetter, rounds: RemoteGame[]): void {
  const session = openRecord(pgn);
  if (!session) return;
  const known = rounds.find(({ byLink }) => !byLink.unsure)?.byLink;
  const match = startByLink(session, { byLink: { ...reader, unsure: true } });
  const isReader =
    known && (known.seat === reader.seat) === ((known.round - reader.round) % 2 === 0);
  if (known) match.act(isReader ? "keepSeat" : "swapSeat");
  const sentences = sentencesOf(match, { fit: "advances", shared: 0, reply: undefined });
  const { ply, ending } = match.live.peek();
  if (isReader && ply < 2 && !ending) sentences.push(rematchAs(match));
  playThrough(match, 0, () => say(match, "info", ...sentences));
}

function rematchAs({ human = "white" }: Match): Sentence {
  return (t) => t("link.rematch", { color: named.color(human) });
}

function explain(match: Match, news: News, { envelope }: ReadLetter, vouch: () => void): void {
  const { fit, shared } = news;
  const live = match.live.peek();
  const sentences = sentencesOf(match, news);
  if (fit === "advances") {
    const quiet = sentences.length === 0 && !live.ending && !match.picker.notice.peek();
    if (quiet) sentences.push((_, words) => words.lastMove(live));
    playThrough(match, shared, () => say(match, "info", ...sentences));
  } else if (fit === "remarks") {
    say(match, "info", ...sentences);
  } else if (fit === "known" && envelope.round > 0 && envelope.from === "black" && live.ply < 2) {
    // Both friends asked for it, so this may be the first sight of the link.
    say(match, "info", rematchAs(match));
  } else if (fit === "answersAnother" || fit === "stranger") {
    ask({ lasting: true, ...offering(`link.${fit}`, `link.${fit}.use`, vouch) });
  } else if (fit === "rewrites") {
    say(match, "refusal", (t) => t("link.rewrites", { ply: shared + 1 }));
  } else say(match, "refusal", (t) => t(`link.${fit}`));
}

/** Giving way has replaced a move of ours, which can come back until the game goes on. */
function offerBack(before: SavedGame, match: Match): void {
  const advanced = match.save();
  const undo = (): void => {
    const earlier = currentMatch.peek()?.session.pgn() === advanced.pgn && Match.resume(before);
    if (earlier) startMatch(earlier, advanced);
  };
  ask(offering("link.gaveWay", "link.keepMine", undo));
}

type Key = `link.${"answersAnother" | "stranger"}${"" | ".use"}` | "link.gaveWay" | "link.keepMine";

function offering(text: Key, label: Key, run: () => void): Toast {
  return {
    say: (locale) => translator(byLinkText, locale)(text),
    action: { say: (locale) => translator(byLinkText, locale)(label), run },
  };
}

function ask(question: Toast): void {
  dismissQuestion = toast(question);
}
