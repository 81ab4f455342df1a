import { Branches } from "../../../core/game/branches.ts";
import { ROOT, Session } from "../../../core/game/session.ts";

/** The whole record at the cursor, the whole record from its start, or only the cursor's line. */
export type Scope = "move" | "start" | "line";

/** A copy of a link's record, cut down to what is to be shared. */
export function copyFor(link: string, scope: Scope): Session {
  const opened = Session.fromLink(link);
  if (!opened.ok) throw new Error(`a session's own link is ${opened.error}`);
  const copy = opened.value;
  const { node, onMainLine } = copy.view.peek();
  if (scope === "start") copy.goTo(ROOT);
  if (scope === "line") {
    // The result belongs to the game, not to what might have been.
    if (!onMainLine) copy.setEnding(undefined);
    copy.promote(node);
    for (const sideline of new Branches(copy.order()).sidelines()) copy.remove(sideline);
  }
  return copy;
}

export function addressOf(session: Session): string {
  return `${location.href.replace(/[?#].*/s, "")}#/review?g=${session.link()}`;
}

/** A name without its ending, which any file system takes. */
export function fileNameOf(session: Session): string {
  const parts = [session.playerName("white"), session.playerName("black"), session.tag("Date")];
  const safe = (part = ""): string =>
    [...part.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "")].slice(0, 24).join("");
  return ["hive", ...parts.map(safe).filter(Boolean)].join("_");
}
