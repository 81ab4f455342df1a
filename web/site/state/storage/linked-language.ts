/** A plain page of Learn opens the site with `?lang=`, which then holds for that tab alone. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { LANGUAGES, type Language } from "../../../core/i18n/compiled/languages.ts";
import { LOOSE } from "./format.ts";
import { Slot } from "./slot.ts";
import { perTab } from "./web-storage.ts";

const kept = new Slot("hive.language", LOOSE, perTab);

export const linkedLanguage = signal<Language | undefined>(undefined);

/** The language leaves the address, so that it gets into no link that the reader shares. */
export function takeLinkedLanguage(): void {
  const address = new URL(location.href);
  const linked = address.searchParams.get("lang");
  const language = linked ?? kept.read()?.language;
  if (v.is(v.picklist(LANGUAGES), language)) {
    linkedLanguage.value = language;
    kept.write({ language });
  }
  if (linked === null) return;
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

export function forgetLinkedLanguage(): void {
  linkedLanguage.value = undefined;
  kept.clear();
}
