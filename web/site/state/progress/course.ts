/** The strategy course's chapters, in order. They are addresses in Learn. */
export const COURSE = [
  "pins",
  "mobility",
  "race",
  "tempo",
  "covering",
  "gates",
  "queen-placement",
  "defence",
  "expansions",
  "openings",
  "finishing",
] as const;

export type CourseChapter = (typeof COURSE)[number];
