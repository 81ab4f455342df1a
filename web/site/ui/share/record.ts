/** Copies of a record, cut down to what is shared. */
import { Branches } from "../../../core/game/branches.ts";
import { COLORS } from "../../../core/game/lookup.ts";
import { ROOT, Session } from "../../../core/game/session.ts";
import type { Entry } from "../../../core/game/types.ts";
import type { Words } from "../../../core/game/words.ts";

/** The whole record at the cursor, the whole record from its start, or only the cursor's line. */
export type Scope = "move" | "start" | "line";

/** The record of a link that a session wrote. The caller disposes of it. */
export function sessionOf(link: string): Session {
  const opened = Session.fromLink(link);
  if (!opened.ok) throw new Error(`a session's own link is ${opened.error}`);
  return opened.value;
}

/** The address that opens a record in Review. `variationOf` names a line that was not played. */
export function addressOf(
  link: string,
  scope: Scope,
  variationOf: (game: Session) => string,
): string {
  const copy = sessionOf(link);
  const { node, onMainLine } = copy.view.peek();
  if (scope === "start") copy.goTo(ROOT);
  if (scope === "line") {
    // The names and the result belong to the game, not to what might have been.
    if (!onMainLine) {
      copy.setEnding(undefined);
      if (COLORS.some((color) => copy.playerName(color))) copy.setTag("Event", variationOf(copy));
      for (const key of ["White", "Black", "WhiteAccuracy", "BlackAccuracy"]) copy.setTag(key, "");
    }
    copy.promote(node);
    for (const sideline of new Branches(copy.order()).sidelines()) copy.remove(sideline);
  }
  const address = `${location.href.replace(/[?#].*/s, "")}#/review?g=${copy.link()}`;
  copy.dispose();
  return address;
}

/** Such as `8. bA1 /wQ?!`. */
export function numberedMove({ ply, spelt, sign }: Entry, words: Words): string {
  const move = spelt.piece ? spelt.text : words.t("history.pass");
  return `${ply}. ${move}${sign}`;
}

/** A name without its ending, which any file system takes. */
export function fileNameOf(session: Session): string {
  const parts = [session.playerName("white"), session.playerName("black"), session.tag("Date")];
  const safe = (part = ""): string =>
    [...part.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "")].slice(0, 24).join("");
  return ["hive", ...parts.map(safe).filter(Boolean)].join("_");
}
