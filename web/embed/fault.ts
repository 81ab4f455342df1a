import { type Locale, translator } from "../core/i18n/text.ts";
import type { BadOption } from "../core/public/source.ts";
import { embedText } from "./text.ts";
import type { ErrorDetail } from "./types.ts";

/** Why a board cannot show what it was asked to. */
export type Fault =
  { kind: "attribute"; cause: BadOption } | { kind: "load" | "trap" | "engine"; cause?: BadOption };

/** A headline, and for a bad attribute what is wrong with it. */
export function sayFault(fault: Fault, locale: Locale): [string, string?] {
  const t = translator(embedText, locale);
  if (fault.kind !== "attribute") return [t(`embed.fault.${fault.kind}`), fault.cause?.say(locale)];
  return [t("embed.fault.attribute", { attribute: fault.cause.option }), fault.cause.say(locale)];
}

export function faultDetail(fault: Fault, locale: Locale): ErrorDetail {
  const detail = { kind: fault.kind, message: sayFault(fault, locale).join(" ").trim() };
  return fault.cause ? { ...detail, attribute: fault.cause.option } : detail;
}
