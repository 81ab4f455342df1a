/** Every way of putting a game on the review board. None of them touches the game in progress. */

import { batch } from "@preact/signals";
import { startReading } from "../../../core/files/client.ts";
import type { Found } from "../../../core/files/protocol.ts";
import { mainLine } from "../../../core/game/lines.ts";
import { openRecord } from "../../../core/game/open.ts";
import { ROOT, type Session } from "../../../core/game/session.ts";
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
import { type Say, saying } from "./text.ts";

export const BOARD = "#/review";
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

function replaceReview(review: Review): void {
  const earlier = currentReview();
  chosen.value = undefined;
  showReview(review);
  forgetKeptNews?.();
  if (earlier.kept && earlier.kept.id !== review.kept?.id) {
    forgetKeptNews = toast({ say: saying((t) => t("kept.news")) });
  }
}

export function openReview(review: Review): void {
  replaceReview(review);
  goTo(BOARD);
}

export function openPgn(pgn: string, ply?: number, facts: Partial<Review> = {}): void {
  const session = openRecord(pgn);
  if (!session) {
    inToast((locale) => sayFailure({ error: "noGame" }, locale));
    return;
  }
  session.goTo(mainLine(session).slice(0, ply).at(-1) ?? ROOT);
  openReview({ link: session.link(), ...facts });
}

function openGame({ game: { pgn, error, notes } }: ListedGame): void {
  openPgn(pgn, undefined, { error, notes, endMoved: !!error });
}

export function openListed(listed: ListedGame): void {
  batch(() => {
    openGame(listed);
    chosen.value = listed;
  });
}

/** A link to the end of an unfinished game invites a reply. */
function reviewOfLink(session: Session): Review {
  const { ending, onMainLine, next, ply } = session.view.peek();
  const invited = !ending && onMainLine && next === undefined;
  return { link: session.link(), invitedAt: invited ? ply : undefined };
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
    if (opened.ok) replaceReview({ ...reviewOfLink(opened.value), address });
    else linkFailure.value = opened.error;
  }
}

export function openText(text: string, fail = inToast): void {
  const place = openPlace(text);
  if (!place) openFiles([new File([text], "")], fail);
  else if (!place.ok) fail(place.error);
  else if (place.value.view.peek().ply > 0) openReview(reviewOfLink(place.value));
  else openReview({ link: place.value.link() });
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
    dismiss = toast({ say: saying((t) => t("open.reading")), action });
  }, PATIENCE_MS);
  const stopWaiting = (): void => {
    clearTimeout(timer);
    dismiss?.();
  };

  let listed = false;
  const list = (progress: number, state: Collection["state"]): void => {
    collection.value = { name, found, progress, state };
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
  if ("game" in found) openGame(found);
  else fail((locale) => (found.file && `${found.file}: `) + sayFailure(found.failure, locale));
}
