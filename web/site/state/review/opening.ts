/** Every way of putting a game on the review board. None of them touches the game in progress. */

import { batch, signal } from "@preact/signals";
import { startReading } from "../../../core/files/client.ts";
import type { Found, ReadGame } from "../../../core/files/protocol.ts";
import { mainLine } from "../../../core/game/lines.ts";
import { openRecord } from "../../../core/game/open.ts";
import { ROOT, Session } from "../../../core/game/session.ts";
import { takeFriendsLink } from "../match/link-entry.ts";
import { go } from "../navigation.ts";
import { openPayload, openPlace } from "../pasted-place.ts";
import { reportLoadFailure, toast } from "../toasts.ts";
import {
  type Collection,
  chosen,
  collection,
  filter,
  type ListedGame,
  NO_FILTER,
} from "./collection.ts";
import { currentReview, linkFailure, type Review, showReview } from "./current.ts";
import { sayFailure } from "./failures.ts";
import { reviewOf } from "./resume.ts";
import { type Say, saying } from "./text.ts";

export const BOARD = "#/review";
export const DRILL = "#/review/drill";
export const LIST = "#/review/games";

/** Reading that ends sooner than this needs no message. */
const PATIENCE_MS = 400;

/** Hears why a game did not open. */
type Fail = (say: Say) => void;

const inToast: Fail = (say) => toast({ say });

function goTo(fragment: string): void {
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  go(fragment);
}

let forgetKeptNews: (() => void) | undefined;

/** Counts what has been asked for, so that only the latest opens. */
let requests = 0;

/** The address names a game that is not yet on the board. */
export const awaitingAddress = signal(false);

function replaceReview(review: Review, listed?: ListedGame): void {
  const earlier = currentReview();
  const alongList = listed && chosen.peek();
  requests++;
  batch(() => {
    chosen.value = listed;
    showReview(review);
  });
  forgetKeptNews?.();
  if (earlier.kept && earlier.kept.id !== review.kept?.id && !alongList) {
    forgetKeptNews = toast({ say: saying((t) => t("kept.news")) });
  }
}

export function openReview(review: Review, listed?: ListedGame): void {
  replaceReview(review, listed);
  goTo(BOARD);
}

/** Finds a game's review, unless something else is asked for first. It disposes of the session. */
async function withReview(
  game: Session,
  facts: Partial<Review>,
  use: (review: Review) => void,
): Promise<void> {
  const request = ++requests;
  const review = await reviewOf(game, facts);
  game.dispose();
  if (request === requests) use(review);
}

export function openPgn(
  pgn: string,
  ply?: number,
  facts: Partial<Review> = {},
  listed?: ListedGame,
): void {
  const session = openRecord(pgn);
  if (!session) {
    inToast((locale) => sayFailure({ error: "noGame" }, locale));
    return;
  }
  session.goTo(mainLine(session).slice(0, ply).at(-1) ?? ROOT);
  withReview(session, facts, (review) => openReview(review, listed));
}

/** Opens a link's record at a ply of its main line, or else at its end. */
export function openLink(link: string, ply?: number, fragment = BOARD): void {
  const opened = openPayload(link);
  if (!opened.ok) {
    inToast(opened.error);
    return;
  }
  opened.value.goTo(mainLine(opened.value).slice(0, ply).at(-1) ?? ROOT);
  withReview(opened.value, {}, (review) => {
    replaceReview(review);
    goTo(fragment);
  });
}

function openGame({ pgn, error, notes }: ReadGame, listed?: ListedGame): void {
  openPgn(pgn, undefined, { error, notes }, listed);
}

export function openListed(listed: ListedGame): void {
  openGame(listed.game, listed);
}

/** Opens the game that a review began from, and leaves the review on the shelf. */
export function openOriginal({ source, player, error, invitedAt }: Review): void {
  const opened = Session.fromLink(source ?? "");
  if (!opened.ok) return;
  const session = opened.value;
  session.goTo(session.view.peek().lineEnd);
  openReview({ link: session.link(), source, player, error, invitedAt }, chosen.peek());
  session.dispose();
}

/** A link to the end of an unfinished game invites the side to move to reply. */
function invitation(session: Session): Partial<Review> {
  const { ending, onMainLine, next, ply, turn } = session.view.peek();
  return !ending && onMainLine && next === undefined ? { invitedAt: ply, player: turn } : {};
}

/** Opens the game that the address bar holds, if it holds one. */
export function openAddress(): void {
  const address = location.hash;
  const params = new URLSearchParams(address.slice(address.indexOf("?") + 1));
  const payload = params.get("g");
  if (payload === null) {
    if (!params.has("uhp")) return;
    history.replaceState(null, "", BOARD);
    openText(address);
  } else if (address !== currentReview().address) {
    const opened = openPayload(payload);
    if (!opened.ok) {
      linkFailure.value = opened.error;
      return;
    }
    awaitingAddress.value = true;
    withReview(opened.value, { ...invitation(opened.value), address }, replaceReview).finally(
      () => {
        awaitingAddress.value = false;
      },
    );
  }
}

export function openText(text: string, fail = inToast): void {
  if (takeFriendsLink(text, fail)) return;
  const place = openPlace(text);
  if (!place) openFiles([new File([text], "")], fail);
  else if (!place.ok) fail(place.error);
  else {
    const hasMoves = place.value.view.peek().ply > 0;
    withReview(place.value, hasMoves ? invitation(place.value) : {}, openReview);
  }
}

let stopLatest: (() => void) | undefined;

export function stopReading(): void {
  stopLatest?.();
}

/** One game opens on the board, and more open as a list, which grows while they are read. */
export function openFiles(files: File[], fail = inToast): void {
  stopReading();
  const name = files.length === 1 ? files[0]?.name : undefined;
  let found: Found[] = [];
  let dismiss: (() => void) | undefined;
  const timer = setTimeout(() => {
    const action = { say: saying((t) => t("list.stop")), run: stopReading };
    dismiss = toast({ say: saying((t) => t("open.reading")), action, lasting: true });
  }, PATIENCE_MS);
  const stopWaiting = (): void => {
    clearTimeout(timer);
    dismiss?.();
  };

  let listed = false;
  const list = (progress: number, state: Collection["state"]): void => {
    collection.value = { name, files, found, progress, state };
    if (listed) return;
    listed = true;
    stopWaiting();
    filter.value = NO_FILTER;
    chosen.value = undefined;
    goTo(LIST);
  };

  const stopWorker = startReading(files, (report) => {
    if (report.type === "crashed") {
      stopReading();
      reportLoadFailure();
      return;
    }
    found = found.concat(report.found);
    if (found.length > 1) list(report.progress, report.done ? "done" : "reading");
    if (!report.done) return;
    stopLatest = undefined;
    stopWaiting();
    if (found[0] && !listed) openOnly(found[0], fail);
  });
  stopLatest = () => {
    stopLatest = undefined;
    stopWorker();
    stopWaiting();
    if (listed) list(1, "stopped");
  };
}

function openOnly(found: Found, fail: Fail): void {
  if ("game" in found) openGame(found.game);
  else fail((locale) => (found.file && `${found.file}: `) + sayFailure(found.failure, locale));
}
