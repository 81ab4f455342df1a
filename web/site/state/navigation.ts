/** Which view the URL's fragment names. */
import { signal } from "@preact/signals";

/** In the order of the menu. */
export const MAIN_VIEWS = ["play", "games", "puzzles", "learn", "review"] as const;
export const TOOL_VIEWS = ["editor", "notations", "companion"] as const;
const VIEWS = [...MAIN_VIEWS, ...TOOL_VIEWS, "about"] as const;
export type ViewName = (typeof VIEWS)[number];

export interface ViewProps {
  /** What follows the view's name in the fragment: `#/learn/ant?x=1` gives "ant" and `x=1`. */
  path: string;
  params: URLSearchParams;
}

export interface Place extends ViewProps {
  view: ViewName;
}

function readPlace(): Place {
  const [, name, path = "", query] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const view = VIEWS.find((each) => each === name) ?? "play";
  return { view, path, params: new URLSearchParams(query) };
}

export const place = signal(readPlace());

addEventListener("hashchange", () => {
  place.value = readPlace();
});

export function fragmentOf(view: ViewName): string {
  return view === "play" ? "#/" : `#/${view}`;
}

/** Opens a view by its fragment, such as `#/review`; `#/` is Play. */
export function go(fragment: string): void {
  location.hash = fragment;
}
