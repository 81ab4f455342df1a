/** The door for a friend's link. Start-up imports this file, so everything behind it loads later. */
import { unwrapLinks } from "../../../core/game/open.ts";
import type { Locale } from "../../../core/i18n/text.ts";
import { reportLoadFailure, toast } from "../toasts.ts";

/** Hears why a link did not open. */
export type Fail = (say: (locale: Locale) => string) => void;

/** If a text holds a friend's link, even as mail has wrapped it, opens it and returns true. */
export function takeFriendsLink(pasted: string, fail: Fail = (say) => toast({ say })): boolean {
  const text = unwrapLinks(pasted);
  if (!text.includes("#/play?g")) return false;
  import("./receiving.ts").then((link) => link.receive(text, fail)).catch(reportLoadFailure);
  return true;
}
