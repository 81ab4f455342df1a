import { finished } from "../storage/progress.ts";

/** The strategy course's chapters in order, which are addresses in Learn, and their exercises. */
export const COURSE_EXERCISES = {
  pins: ["pins.pin", "pins.bridge"],
  mobility: ["mobility.trade", "mobility.squeeze"],
  race: ["race.ahead", "race.defend"],
  tempo: ["tempo.swing", "tempo.both"],
  covering: ["covering.queen", "covering.drop"],
  gates: ["gates.build", "gates.close"],
  "queen-placement": ["queen-placement.ring", "queen-placement.early"],
  defence: ["defence.run", "defence.rescue"],
  expansions: ["expansions.copy", "expansions.over"],
  openings: ["openings.first", "openings.punish"],
  finishing: ["finishing.shut", "finishing.hole"],
};

export type CourseChapter = keyof typeof COURSE_EXERCISES;

export const COURSE = Object.keys(COURSE_EXERCISES) as CourseChapter[];

/** Those with an exercise still to do, whether or not they have been read. */
export function unsolvedChapters(): CourseChapter[] {
  return COURSE.filter((id) => COURSE_EXERCISES[id].some((name) => !finished.get(name)));
}
