import type { ComponentType } from "preact";
import { loadPuzzles } from "../../features/puzzle/catalogue.ts";
import type { ViewName, ViewProps } from "../state/navigation.ts";

export type LoadView = () => Promise<{ default: ComponentType<ViewProps> }>;

/** The views besides Play. Each is downloaded when first opened. */
export const ROUTES: Record<Exclude<ViewName, "play">, LoadView> = {
  learn: () => import("../views/learn/LearnView.tsx"),
  puzzles: async () =>
    (await Promise.all([import("../views/puzzles/PuzzlesView.tsx"), loadPuzzles()]))[0],
  review: () => import("../views/review/ReviewView.tsx"),
  notations: () => import("../views/notations/NotationsView.tsx"),
  editor: () => import("../views/editor/EditorView.tsx"),
  companion: () => import("../views/companion/CompanionView.tsx"),
  about: () => import("../views/about/AboutView.tsx"),
  games: () => import("../views/library/LibraryView.tsx"),
};
