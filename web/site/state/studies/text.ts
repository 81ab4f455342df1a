import en from "../../../core/i18n/en/studies.ts";
import ko from "../../../core/i18n/ko/studies.ts";
import { section, translator } from "../../../core/i18n/text.ts";
import { toast } from "../toasts.ts";

export const studiesText = section(en, ko);

/** For the `catch` of anything that reads or changes a study. */
export function reportStudyFault(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  toast({ say: (locale) => translator(studiesText, locale)("study.fault") });
}
