import { named } from "../../../core/game/named.ts";
import type { Color, Ending } from "../../../core/game/types.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { type Locale, type Phrase, phrase, translator } from "../../../core/i18n/text.ts";
import type { Computer, Series } from "../storage/saved-game.ts";
import type { ByLink } from "../storage/saved-side.ts";
import { formatPoints, isDecided, standing } from "./terms.ts";

/** What the page calls a player: the computer by its level, and a person by name if they gave one. */
export function namePlayer(
  color: Color,
  name: string,
  computer?: Computer,
  byLink?: ByLink,
): Phrase {
  if (computer?.color === color) {
    return phrase(playText, "player.computer", { level: computer.strength ?? computer.level });
  }
  // Nothing is known of a typed name's grammar.
  if (name) return (_, form) => (form === "gender" ? "" : name);
  if (byLink && !byLink.watching) {
    return phrase(playText, byLink.seat === color ? "player.you" : "player.friend");
  }
  return computer ? phrase(playText, "player.you") : named.color(color);
}

/** The score of a match, with this game's result if it has one, such as "Ann leads 1–0". */
export function sayStanding(
  series: Series,
  ending: Ending | undefined,
  name: (color: Color) => Phrase,
  locale: Locale,
): string {
  const t = translator(playText, locale);
  const now = standing(series, ending);
  const { white, black } = now;
  const score = [Math.max(white, black), Math.min(white, black)].map(formatPoints).join("–");
  if (white === black) return t(isDecided(now) ? "series.drawn" : "series.level", { score });
  const player = name(white > black ? "white" : "black");
  return t(isDecided(now) ? "series.won" : "series.leads", { player, score });
}
