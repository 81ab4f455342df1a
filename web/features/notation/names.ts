import type { NotationInfo } from "../../core/game/types.ts";
import en from "../../core/i18n/en/notation.ts";
import { firstSection, type Translate } from "../../core/i18n/text.ts";

export const notationText = firstSection(en);

type Say = Translate<typeof en>;

/** A system without a message, such as one named after its author, keeps the registry's name. */
export function nameOf(t: Say, { id, name }: NotationInfo): string {
  const key = `system.${id}` as Extract<keyof typeof en, `system.${string}`>;
  return key in en ? t(key) : name;
}

/** Whose system it is, and how much of it is theirs. */
export function creditOf(t: Say, { author, label }: NotationInfo): string {
  return `${author === "Players' usage" ? t("notation.players") : author} · ${t(`label.${label}`)}`;
}
