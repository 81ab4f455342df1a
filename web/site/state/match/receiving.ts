/** Opening a friend's link. Only one that fits the held game changes it. */

import { sayLinkError } from "../../../core/game/causes.ts";
import {
  type Checked,
  checkLetter,
  type ReadLetter,
  readLetter,
} from "../../../core/game/letters.ts";
import { opponent } from "../../../core/game/lookup.ts";
import type { Notice } from "../../../core/game/notice.ts";
import { openRecord } from "../../../core/game/open.ts";
import { Words } from "../../../core/game/words.ts";
import { type Translate, translator } from "../../../core/i18n/text.ts";
import { go, place } from "../navigation.ts";
import type { ByLink, SavedGame } from "../storage/saved-game.ts";
import { toast } from "../toasts.ts";
import { heldGames, sideOf, startByLink } from "./by-link.ts";
import { currentMatch, resumeMatch, startMatch } from "./current.ts";
import type { Fail } from "./link-entry.ts";
import { linkText } from "./link-text.ts";
import { Match } from "./match.ts";

type Sentence = (t: Translate<typeof linkText.en>, words: Words) => string;

interface Held extends Checked {
  game: SavedGame;
}

let dismissQuestion: (() => void) | undefined;

/** With `yielding`, a move of ours that was changed gives way to the one that the link answers. */
export async function receive(text: string, fail: Fail, yielding = false): Promise<void> {
  const read = readLetter(text);
  const saved = read.ok ? await heldGames(read.value.envelope) : [];
  // Only now, so that a reload tries again after a failed download.
  if (place.peek().view === "play" && place.peek().params.has("g")) location.replace("#/");
  dismissQuestion?.();
  if (!read.ok) return fail((locale) => sayLinkError(read.error, locale));

  const letter = read.value;
  const copies = saved.flatMap((game) => check(text, game) ?? []);
  const held = copies.find(({ fit }) => fit.fit === "advances") ?? copies[0];
  if (!held) begin(letter);
  else if (held.fit.fit === "advances" || (yielding && held.fit.fit === "answersAnother")) {
    advance(held, letter);
    if (held.fit.fit === "answersAnother") offerBack(held.game);
  } else if (resumeMatch(held.game)) explain(held, letter, () => receive(text, fail, true));
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  if (place.peek().view !== "play") go("#/");
}

function check(text: string, game: SavedGame): Held | undefined {
  if (!game.byLink) return undefined;
  const { seat, theirs } = game.byLink;
  const checked = checkLetter(text, game.pgn, { ...game.byLink, ...theirs, from: opponent(seat) });
  return checked && { ...checked, game };
}

function sideAfter({ envelope, ended }: ReadLetter): ByLink {
  const { from, offersDraw, message } = envelope;
  return { ...sideOf(opponent(from), envelope), theirs: { offersDraw, message }, closed: ended };
}

function begin(letter: ReadLetter): void {
  const session = openRecord(letter.pgn);
  if (!session) return;
  const side = sideAfter(letter);
  const { ply, ending } = startByLink(session, side).live.peek();
  if (ending) return;
  const key = side.round > 0 && ply < 2 ? "link.rematch" : "link.seated";
  say("info", (t, words) => t(key, { color: words.color(side.seat) }));
}

function advance({ game, pgn }: Held, letter: ReadLetter): void {
  const match = Match.resume({ ...game, pgn, undone: [], byLink: sideAfter(letter) });
  if (!match) return;
  startMatch(match, game);
  const live = match.live.peek();
  if (live.ending) return;
  if (game.byLink?.mine.offersDraw) say("info", (t) => t("link.declined"));
  else if (!match.picker.notice.peek()) say("info", (_, words) => words.lastMove(live));
}

/** Giving way has replaced a move of ours, which can come back until the game goes on. */
function offerBack(before: SavedGame): void {
  const advanced = currentMatch.peek()?.save();
  const undo = (): void => {
    const match = currentMatch.peek()?.session.pgn() === advanced?.pgn && Match.resume(before);
    if (match) startMatch(match, advanced);
  };
  dismissQuestion = toast({
    say: (locale) => translator(linkText, locale)("link.gaveWay"),
    action: { say: (locale) => translator(linkText, locale)("link.keepMine"), run: undo },
  });
}

function explain({ fit }: Held, letter: ReadLetter, giveWay: () => void): void {
  if (fit.fit === "remarks") {
    const match = currentMatch.peek();
    const { theirs } = sideAfter(letter);
    match?.changeLink({ theirs, declined: false });
    // Otherwise the table shows them by itself.
    if (letter.ended || match?.live.peek().turn !== letter.envelope.from) return;
    say("info", (t) =>
      theirs.offersDraw ? t("link.lateOffer") : t("link.late", { message: theirs.message }),
    );
  } else if (fit.fit === "known" && isRematchInvitation(letter)) {
    // Both friends asked for it, so this may be the first sight of the link.
    say("info", (t, words) => t("link.rematch", { color: words.color("white") }));
  } else if (fit.fit === "answersAnother") {
    dismissQuestion = toast({
      lasting: true,
      say: (locale) => translator(linkText, locale)("link.answersAnother"),
      action: { say: (locale) => translator(linkText, locale)("link.giveWay"), run: giveWay },
    });
  } else if (fit.fit === "rewrites") say("refusal", (t) => t("link.rewrites", { ply: fit.ply }));
  else if (fit.fit !== "advances") {
    const key = `link.${fit.fit}` as const;
    say("refusal", (t) => t(key));
  }
}

function isRematchInvitation({ envelope: { round, from } }: ReadLetter): boolean {
  return round > 0 && from === "black" && (currentMatch.peek()?.live.peek().ply ?? 0) < 2;
}

function say(tone: Notice["tone"], sentence: Sentence): void {
  currentMatch.peek()?.picker.say({
    tone,
    say: (locale) => sentence(translator(linkText, locale), new Words(locale)),
  });
}
