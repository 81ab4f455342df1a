import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

export interface ViewProps {
  /** What follows the view's name in the fragment: `#/learn/ant?x=1` gives "ant" and `x=1`. */
  path: string;
  params: URLSearchParams;
}

export interface Route {
  name: "games" | "review" | "puzzles" | "learn" | "notations" | "editor";
  load: () => Promise<{ default: ComponentType<ViewProps> }>;
}

/** The views besides Play, in the order of the menu. Each is downloaded when first opened. */
export const ROUTES: Route[] = [
  { name: "learn", load: () => import("../learn/LearnView.tsx") },
  { name: "puzzles", load: () => import("../puzzles/PuzzlesView.tsx") },
  { name: "review", load: () => import("../review/ReviewView.tsx") },
  { name: "notations", load: () => import("../notations/NotationsView.tsx") },
  { name: "editor", load: () => import("../editor/EditorView.tsx") },
  { name: "games", load: () => import("../games/GamesView.tsx") },
];

export interface Place extends ViewProps {
  /** Undefined is Play. */
  route: Route | undefined;
}

function readPlace(): Place {
  const [, name, path = "", query] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return {
    route: ROUTES.find((route) => route.name === name),
    path,
    params: new URLSearchParams(query),
  };
}

export const place = signal(readPlace());

addEventListener("hashchange", () => {
  place.value = readPlace();
});

/** Opens a view by its fragment, such as `#/review`; `#/` is Play. */
export function go(fragment: string): void {
  location.hash = fragment;
}
