import type { NotationInfo } from "../../core/game/types.ts";
import { notationText } from "../../core/i18n/compiled/notation.ts";
import type { Translate } from "../../core/i18n/text.ts";

export { notationText };

type Say = Translate<typeof notationText>;

/** A system without a message, such as one named after its author, keeps the registry's name. */
export function nameOf(t: Say, { id, name }: NotationInfo): string {
  const key = `system.${id}` as Extract<keyof typeof notationText.english, `system.${string}`>;
  return key in notationText.english ? t(key) : name;
}

/** Whose system it is, and how much of it is theirs. */
export function creditOf(t: Say, { author, label }: NotationInfo): string {
  return `${author === "Players' usage" ? t("notation.players") : author} · ${t(`label.${label}`)}`;
}
