/** A game's tags, put into words. */
import type { Ending } from "../game/types.ts";
import type { Locale } from "../i18n/text.ts";

/** PGN's `2024.04.01` in the user's language. Any other date is shown as it was written. */
export function sayDate(date: string, { language }: Locale): string {
  const [, ...parts] = /^(\d{4})[.-](\d\d)[.-](\d\d)$/.exec(date) ?? [];
  const day = new Date(`${parts.join("-")}T12:00`);
  if (parts.length === 0 || day.getDate() !== Number(parts[2])) return date;
  return dayFormat(language).format(day);
}

const formats = new Map<string, Intl.DateTimeFormat>();

function dayFormat(language: string): Intl.DateTimeFormat {
  const format =
    formats.get(language) ?? new Intl.DateTimeFormat(language, { dateStyle: "medium" });
  formats.set(language, format);
  return format;
}

export function score({ winner }: Ending): string {
  return winner ? { white: "1–0", black: "0–1" }[winner] : "½–½";
}
