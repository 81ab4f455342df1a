/** A game's tags, put into words. */
import type { Ending } from "../../../core/game/types.ts";
import type { Locale } from "../../../core/i18n/text.ts";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** hivegame.com's `01-Apr-2024_14:53:24` as `2024.04.01`. */
function inPgnForm(date: string): string {
  const [, day, name = "", year] = /^(\d\d)-(\w{3})-(\d{4})(?:_|$)/.exec(date) ?? [];
  const month = MONTHS.indexOf(name) + 1;
  return month ? `${year}.${String(month).padStart(2, "0")}.${day}` : date;
}

/** A date in the user's language. One in an unknown form is shown as it was written. */
export function sayDate(date: string, { language }: Locale): string {
  const [, ...parts] = /^(\d{4})[.-](\d\d)[.-](\d\d)$/.exec(inPgnForm(date)) ?? [];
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
