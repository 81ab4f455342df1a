/** Pasted text that names one position. The readers of records know only whole games. */
import { sayLinkError, sayPositionError } from "../../core/game/causes.ts";
import { openPosition, readArrangement, unwrapLinks } from "../../core/game/open.ts";
import { rulesOf } from "../../core/game/position.ts";
import { presets, ROOT, Session } from "../../core/game/session.ts";
import type { LinkError, Mark, Result, Rules } from "../../core/game/types.ts";
import type { Locale } from "../../core/i18n/text.ts";
import { findLink, readLink } from "./editor-link.ts";

type Opened = Result<Session, (locale: Locale) => string>;

const REVIEW_LINK = /#\/review\?(?:[^\s#]*&)?g=([0-9A-Za-z-]*)/g;
/** A record's tags and comments may mention links. A tag's or a comment's bracket gives it away. */
const RECORD = /\[\w+\s+"|[A-Z]\[(?!\/)|\w\[\d|\{/;

/** Opens a link to Review at its move, a link to an editor, or a position's text, if it is one. */
export function openPlace(pasted: string): Opened | undefined {
  const text = unwrapLinks(pasted);
  if (RECORD.test(text)) return undefined;
  // Markup often shows the address that it links to.
  const [payload, another] = new Set([...text.matchAll(REVIEW_LINK)].map(([, found]) => found));
  if (payload !== undefined) return another ? undefined : openPayload(payload);
  const linked = readLink(new URLSearchParams(findLink(text)?.split("?")[1]));
  if (linked === "newer") return badLink(linked);
  if (linked) return openTiles(linked.text, rulesOf(linked.bugs), linked.marks);
  const { ultimate } = presets();
  const tiles = readArrangement(text, ultimate);
  // A position that is mistyped is still known by its start, and gets its own error.
  const isPosition = tiles.ok && tiles.value.tiles.length > 0;
  return isPosition || /^\s*v\d+;|[?&#]board=/.test(text) ? openTiles(text, ultimate) : undefined;
}

function openPayload(payload: string): Opened {
  const opened = Session.fromLink(payload);
  return opened.ok ? opened : badLink(opened.error);
}

function badLink(error: LinkError): Opened {
  return { ok: false, error: (locale) => sayLinkError(error, locale) };
}

function openTiles(text: string, rules: Rules, marks: Mark[] = []): Opened {
  const opened = openPosition(text, rules);
  if (opened.ok) opened.value.setMarks(ROOT, marks);
  return opened.ok
    ? opened
    : { ok: false, error: (locale) => sayPositionError(opened.error, locale) };
}
