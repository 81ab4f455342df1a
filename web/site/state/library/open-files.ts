/** Opening files and pasted text in Review. They may hold one game or many. */
import { readFiles } from "../../../core/files/client.ts";
import type { Found } from "../../../core/files/protocol.ts";
import { sayRecordError } from "../../../core/game/causes.ts";
import { takeFriendsLink } from "../match/link-entry.ts";
import { openPlace } from "../pasted-place.ts";
import { openLink, openSession } from "../review/opening.ts";
import { type Say, saying } from "../review/text.ts";
import { reportLoadFailure, toast } from "../toasts.ts";

/** Reading that ends sooner than this needs no message. */
const PATIENCE_MS = 400;

/** Hears why a game did not open. */
type Fail = (say: Say) => void;

const inToast: Fail = (say) => toast({ say });

export function openText(text: string, fail = inToast): void {
  if (takeFriendsLink(text, fail)) return;
  const place = openPlace(text);
  if (!place) openFiles([new File([text], "")], fail);
  else if (!place.ok) fail(place.error);
  else openSession(place.value);
}

let latest: AbortController | undefined;

/** One game opens on the board, and more open as a list. */
export async function openFiles(files: File[], fail = inToast): Promise<void> {
  latest?.abort();
  const stopper = new AbortController();
  latest = stopper;
  let dismiss: (() => void) | undefined;
  const timer = setTimeout(() => {
    const action = { say: saying((t) => t("list.stop")), run: () => stopper.abort() };
    dismiss = toast({ say: saying((t) => t("open.reading")), action, lasting: true });
  }, PATIENCE_MS);
  try {
    const found: Found[] = [];
    for await (const batch of readFiles({ files, want: "games" }, stopper.signal)) {
      if (found.push(...batch.found) > 1) break;
    }
    const listing = found.length > 1 && (await import("./open-list.ts"));
    if (stopper.signal.aborted) return;
    if (listing) listing.openAsList(files);
    else if (found[0]) openOnly(found[0], fail);
  } catch {
    reportLoadFailure();
  } finally {
    clearTimeout(timer);
    dismiss?.();
  }
}

function openOnly(found: Found, fail: Fail): void {
  if ("game" in found)
    openLink(found.game.link, { error: found.game.error, notes: found.game.notes });
  else fail((locale) => (found.file && `${found.file}: `) + sayRecordError(found.failure, locale));
}
