import type { Color, Ending } from "../../../core/game/types.ts";
import { Words } from "../../../core/game/words.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { type Locale, translator } from "../../../core/i18n/text.ts";
import type { Computer, Series } from "../storage/saved-game.ts";
import type { ByLink } from "../storage/saved-side.ts";
import { formatPoints, isDecided, standing } from "./terms.ts";

/** What the page calls a player: the computer by its level, and a person by name if they gave one. */
export function playerLabel(
  color: Color,
  name: string,
  computer: Computer | undefined,
  locale: Locale,
  byLink?: ByLink,
): string {
  const t = translator(playText, locale);
  if (computer?.color === color)
    return t("player.computer", { level: computer.strength ?? computer.level });
  if (byLink && !byLink.watching)
    return name || t(byLink.seat === color ? "player.you" : "player.friend");
  return name || (computer ? t("player.you") : new Words(locale).color(color));
}

/** The score of a match, with this game's result if it has one, such as "Ann leads 1–0". */
export function sayStanding(
  series: Series,
  ending: Ending | undefined,
  name: (color: Color) => string,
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
