import en from "../../../core/i18n/en/library.ts";
import ko from "../../../core/i18n/ko/library.ts";
import { section, translator } from "../../../core/i18n/text.ts";
import { toast } from "../toasts.ts";

export const libraryText = section(en, ko);

/** For the `catch` of anything that reads or changes the library. */
export function reportLibraryFault(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  toast({ say: (locale) => translator(libraryText, locale)("library.fault") });
}
