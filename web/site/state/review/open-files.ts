/** Opening files and pasted text, which may hold one game or many. */
import { readFiles } from "../../../core/files/client.ts";
import type { Found, ReadGame } from "../../../core/files/protocol.ts";
import { sayRecordError } from "../../../core/game/causes.ts";
import { closeDialog } from "../dialog.ts";
import { takeFriendsLink } from "../match/link-entry.ts";
import { go } from "../navigation.ts";
import { openPlace } from "../pasted-place.ts";
import { reportLoadFailure, toast } from "../toasts.ts";
import {
  type Collection,
  chosen,
  collection,
  filter,
  type ListedGame,
  matching,
  NO_FILTER,
} from "./collection.ts";
import { openLink, openSession } from "./opening.ts";
import type { Listed } from "./review.ts";
import { type Say, saying } from "./text.ts";

export const LIST = "#/review/games";

/** Reading that ends sooner than this needs no message. */
const PATIENCE_MS = 400;

/** Hears why a game did not open. */
type Fail = (say: Say) => void;

const inToast: Fail = (say) => toast({ say });

function openGame({ link, error, notes }: ReadGame, listed?: Listed): void {
  openLink(link, { error, notes, listed });
}

export function openListed(game: ListedGame): void {
  const games = matching.peek();
  const at = games.indexOf(game);
  const step = (by: number): void => openListed(games[at + by] ?? game);
  chosen.value = game;
  openGame(
    game.game,
    at < 0 ? undefined : { number: at + 1, count: games.length, back: LIST, step },
  );
}

export function openText(text: string, fail = inToast): void {
  if (takeFriendsLink(text, fail)) return;
  const place = openPlace(text);
  if (!place) openFiles([new File([text], "")], fail);
  else if (!place.ok) fail(place.error);
  else openSession(place.value);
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
    closeDialog();
    go(LIST);
  };

  const stopper = new AbortController();
  const read = async (): Promise<void> => {
    for await (const batch of readFiles({ files, want: "games" }, stopper.signal)) {
      found = found.concat(batch.found);
      if (found.length > 1) list(batch.progress, batch.done ? "done" : "reading");
    }
    if (stopper.signal.aborted) return;
    stopLatest = undefined;
    stopWaiting();
    if (found[0] && !listed) openOnly(found[0], fail);
  };
  read().catch(() => {
    stopReading();
    reportLoadFailure();
  });
  stopLatest = () => {
    stopLatest = undefined;
    stopper.abort();
    stopWaiting();
    if (listed) list(1, "stopped");
  };
}

function openOnly(found: Found, fail: Fail): void {
  if ("game" in found) openGame(found.game);
  else fail((locale) => (found.file && `${found.file}: `) + sayRecordError(found.failure, locale));
}
