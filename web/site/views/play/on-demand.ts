import { type ReadonlySignal, signal } from "@preact/signals";
import { whenWorded } from "../../state/language.ts";
import { reportLoadFailure } from "../../state/toasts.ts";

/** Code that only some games need, and the function that fetches it. */
export function onDemand<Code>(
  fetch: () => Promise<Code>,
): [ReadonlySignal<Code | undefined>, () => void] {
  const code = signal<Code | undefined>(undefined);
  const load = (): void => {
    fetch().then((module) => {
      whenWorded(() => {
        code.value = module;
      });
    }, reportLoadFailure);
  };
  return [code, load];
}
