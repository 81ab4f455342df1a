/** What tells one review from another in a list. */
import { COLORS } from "../../../core/game/lookup.ts";
import { Session } from "../../../core/game/session.ts";
import type { Tile } from "../../../core/game/types.ts";
import { Words } from "../../../core/game/words.ts";
import type { Locale } from "../../../core/i18n/text.ts";

const MOVES_SHOWN = 4;
const NOTE_LETTERS = 80;

export interface Summary {
  /** The players. */
  names: string;
  /** The comment where it was last changed, or else its first, or else its first moves. */
  note: string;
  moves: number;
  /** Where it was last changed. */
  tiles: Tile[];
}

export function namesOf(session: Session, locale: Locale): string {
  const words = new Words(locale);
  return COLORS.map((color) => session.playerName(color) || words.color(color)).join(" – ");
}

export function summaryOf(link: string, locale: Locale): Summary | undefined {
  const opened = Session.fromLink(link);
  if (!opened.ok) return undefined;
  const session = opened.value;
  const { tiles, comment } = session.view.peek();
  const nodes = session.order().filter((step) => typeof step === "number");
  const entry = (node: number) => session.entry(node, "standard");
  const commented = comment ? undefined : nodes.find((node) => entry(node)?.comment);
  const opening = nodes.slice(0, MOVES_SHOWN).map((node) => entry(node)?.spelt.text);
  const note = comment || (commented && entry(commented)?.comment) || opening.join(", ");
  const names = namesOf(session, locale);
  session.dispose();
  return { names, note: [...note].slice(0, NOTE_LETTERS).join(""), moves: nodes.length, tiles };
}
