import { type ReadonlySignal, signal } from "@preact/signals";
import { appText } from "../../../core/i18n/sections.ts";
import { translator } from "../../../core/i18n/text.ts";
import { toast } from "../../state/toasts.ts";

/** Code that only some games need, and the function that fetches it. */
export function onDemand<Code>(
  fetch: () => Promise<Code>,
): [ReadonlySignal<Code | undefined>, () => void] {
  const code = signal<Code | undefined>(undefined);
  const load = (): void => {
    fetch().then(
      (module) => {
        code.value = module;
      },
      // A browser remembers a failed import until the page is loaded again. The game is saved.
      () =>
        toast({
          lasting: true,
          say: (locale) => translator(appText, locale)("fault.view"),
          action: {
            say: (locale) => translator(appText, locale)("app.retry"),
            run: () => location.reload(),
          },
        }),
    );
  };
  return [code, load];
}
