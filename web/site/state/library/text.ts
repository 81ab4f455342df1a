import { libraryText } from "../../../core/i18n/compiled/library.ts";
import { translator } from "../../../core/i18n/text.ts";
import { toast } from "../toasts.ts";

export { libraryText };

/** For the `catch` of anything that reads or changes the library. */
export function reportLibraryFault(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  toast({ say: (locale) => translator(libraryText, locale)("library.fault") });
}
