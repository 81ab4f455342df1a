import type { Color } from "../../../core/game/types.ts";
import { Words } from "../../../core/game/words.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { type Locale, translator } from "../../../core/i18n/text.ts";
import type { ByLink, Computer } from "../storage/saved-game.ts";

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
  if (byLink) return name || t(byLink.seat === color ? "player.you" : "player.friend");
  return name || (computer ? t("player.you") : new Words(locale).color(color));
}
