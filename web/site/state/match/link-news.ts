/** Showing and telling what a friend's letter has brought. */
import { viewAt } from "../../../core/game/notations.ts";
import type { Notice } from "../../../core/game/notice.ts";
import type { News } from "../../../core/game/remote.ts";
import type { Played } from "../../../core/game/types.ts";
import { Words } from "../../../core/game/words.ts";
import { byLinkText } from "../../../core/i18n/compiled/by-link.ts";
import { joinSentences, type Translate, translator } from "../../../core/i18n/text.ts";
import type { Match } from "./match.ts";

export type Sentence = (t: Translate<typeof byLinkText>, words: Words) => string;

/** Long enough to follow one move before the next. */
const STEP_MS = 700;

export function say(match: Match, tone: Notice["tone"], ...sentences: Sentence[]): void {
  if (sentences.length === 0) return;
  match.picker.say({
    tone,
    say: (locale) =>
      joinSentences(
        sentences.map((each) => each(translator(byLinkText, locale), new Words(locale))),
      ),
  });
}

/** The friend's moves since this player's latest, in order, but none of the first `known` plies. */
function friendsMoves(match: Match, known: number): Played[] {
  const moves: Played[] = [];
  for (let { last } = match.live.peek(); last && last.color !== match.human; ) {
    const before = viewAt(match.session, last.parent);
    if (before.ply < known) break;
    moves.unshift(last);
    last = before.last;
  }
  return moves;
}

/** What there is to say of passes that were forced on this player, and of offers. */
export function sentencesOf(
  match: Match,
  { fit, shared, reply }: Pick<News, "fit" | "shared" | "reply">,
): Sentence[] {
  const count = fit === "advances" ? friendsMoves(match, shared).length : 0;
  const sentences: Sentence[] = reply ? [(t) => t(`link.${reply}`)] : [];
  return count > 1 ? [(t) => t("link.passed", { count }), ...sentences] : sentences;
}

/** For a letter that has come by itself. The board has shown a single move already. */
export function announce(match: Match, news: News): void {
  if (!match.human) return;
  // Online, a move cannot be undone to accept such an offer.
  const sentences = sentencesOf(
    match,
    news.reply === "offeredTooLate" ? { ...news, reply: undefined } : news,
  );
  const tell = (): void => say(match, "info", ...sentences);
  const several = news.fit === "advances" && friendsMoves(match, news.shared).length > 1;
  if (several) playThrough(match, news.shared, tell);
  else tell();
}

/** Plays the friend's new moves on the board, one after another, and then calls back. */
export function playThrough(match: Match, known: number, then: () => void): void {
  const { session, replaying } = match;
  const [live, moves] = [match.live.peek(), friendsMoves(match, known)];
  const still = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches ?? true;
  if (still || !moves[0]) {
    then();
    return;
  }
  const release = match.hold();
  const step = (): void => {
    const next = moves.shift();
    const going = !!next && match.live.peek() === live;
    if (going && moves.length > 0) {
      session.goTo(next.node);
      setTimeout(step, STEP_MS);
      return;
    }
    match.returnToGame();
    replaying.value = false;
    if (going) then();
    release();
  };
  replaying.value = true;
  session.goTo(moves[0].parent);
  // The board has not shown the moves yet, so it must not take one back.
  session.motion = undefined;
  // As soon as the position before them has been drawn.
  requestAnimationFrame(() => requestAnimationFrame(step));
}
