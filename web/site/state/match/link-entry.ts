/** The door for a friend's link. Start-up imports this file, so everything behind it loads later. */
import { signal } from "@preact/signals";
import { unwrapLinks } from "../../../core/game/open.ts";
import type { Invitation, ReadLetter } from "../../../core/game/remote.ts";
import type { Locale } from "../../../core/i18n/text.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { reportLoadFailure, toast } from "../toasts.ts";

/** Hears why a link did not open. */
export type Fail = (say: (locale: Locale) => string) => void;

export interface Invited {
  letter: ReadLetter;
  invitation: Invitation;
  /** This device's copy of the game, in which it has no seat online. */
  held?: SavedGame;
}

/** The invitation in the address. It stays there until it is answered, to outlast a reload. */
export const invited = signal<Invited | undefined>(undefined);

/** If a text holds a friend's link, even as mail has wrapped it, opens it and returns true. */
export function takeFriendsLink(pasted: string, fail: Fail = (say) => toast({ say })): boolean {
  const text = unwrapLinks(pasted);
  if (!text.includes("#/play?g")) return false;
  import("./receiving.ts").then((link) => link.receive(text, fail)).catch(reportLoadFailure);
  return true;
}
