import { type ReadonlySignal, signal } from "@preact/signals";

/** Follows a media query. */
export function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener("change", () => {
    state.value = list.matches;
  });
  return state;
}
