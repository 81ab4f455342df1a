import { studiesText } from "../../../core/i18n/compiled/studies.ts";
import { translator } from "../../../core/i18n/text.ts";
import { toast } from "../toasts.ts";

export { studiesText };

/** For the `catch` of anything that reads or changes a study. */
export function reportStudyFault(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  toast({ say: (locale) => translator(studiesText, locale)("study.fault") });
}
