/** The strategy course's positions. White is the reader. The words are in `messages/en/course.json`. */
import type { CourseChapter } from "../../state/progress/course.ts";
import {
  type Attributes,
  type Block,
  exercise,
  figure,
  game,
  heading,
  task,
  text,
} from "./blocks.ts";
import {
  all,
  by,
  coversQueen,
  fills,
  frees,
  gates,
  givesRoom,
  leavesAtMost,
  places,
  shutsOut,
  stops,
  survives,
  wins,
} from "./goals.ts";

const base = (position: string): Attributes => ({ position, rules: "classic tournament" });
const full = (position: string): Attributes => ({ position, rules: "ultimate" });

/** Three white tiles round the empty cell -1,0. */
const CUP = "wG@0,0 wS@-1,1 wB@0,-1 bG@1,0 bQ@2,0 bA@3,-1";

export const COURSE_CHAPTERS: Record<CourseChapter, Block[]> = {
  pins: [
    text("pins.intro"),
    figure("pins.joints", {
      position: "wQ@-1,1 wA@-1,0 wG@0,0 bG@1,0 bQ@2,-1 bA@1,1 wS@1,2",
      marks: "wG:red bG:red bA:red",
    }),
    exercise(
      "pins.pin",
      base("wQ@-1,0 wS@0,0 wA@-2,1 bQ@2,0 bB@1,0 bA@2,1"),
      stops("bA1"),
      "wA1 1,2",
    ),
    heading("pins.free.title"),
    text("pins.free"),
    exercise(
      "pins.bridge",
      base("wQ@-1,0 wG@1,-1 wA@0,0 bQ@1,1 bG@0,1 bA@2,1"),
      frees("wA1"),
      "wG1 -1,1",
    ),
    game(
      "pins.game",
      base("wQ@1,-1 wB2@-1,0 wA1@1,0 wA2@2,-2 bQ@-2,2 bB1wB1@-1,1 bB2@0,1 bG1@-3,3 bA1@0,2"),
      2,
    ),
  ],
  mobility: [
    text("mobility.intro"),
    figure("mobility.reach", {
      position: "wQ@-1,1 wG@0,0 wA@-1,0 wS@0,-1 bG@1,0 bQ@2,-1 bA@2,0",
      select: "wA",
    }),
    text("mobility.cheap"),
    exercise(
      "mobility.trade",
      base("wQ@1,-1 wS@1,0 wB@0,0 wA@2,-2 bQ@-3,1 bS@-2,1 bB@-1,1 bA@-2,2"),
      all(stops("bA1"), by("spider", "grasshopper", "beetle", "queen")),
      "wS1 -2,3",
    ),
    heading("mobility.count.title"),
    text("mobility.count"),
    exercise(
      "mobility.squeeze",
      base(
        "wQ@2,0 wB@0,0 wA1@0,-1 wA2@-3,2 wA3@-3,1 bQ@-2,2 bS@1,1 bB@-1,2 bG@-1,1 bA1@0,2 bA2@-1,3",
      ),
      leavesAtMost(10),
      "wA3 -2,4",
    ),
    game(
      "mobility.game",
      base(
        "wQ@0,1 wS@1,-1 wB1@0,0 wA@-1,-3 bQwB2@-2,-2 bS1@-1,-1 bS2@0,-2 bA1@-1,0 bA2@-2,-1 bA3@0,-3",
      ),
      2,
    ),
  ],
  race: [
    text("race.intro"),
    exercise(
      "race.ahead",
      base(
        "wQ@-1,0 wS1@0,0 bG@1,0 bQ@2,0 wG@2,-1 wS2@3,0 wB@1,1 wA1@2,-2 wA2@0,2 wA3@4,0 bS1@0,-1 bS2@-1,1 bB@-2,0 bA1@0,-2 bA2@-2,2",
      ),
      fills,
      "wA3 3,-1",
    ),
    heading("race.behind.title"),
    text("race.behind"),
    exercise(
      "race.defend",
      base(
        "wQ@1,0 wS@-2,3 wB@0,0 wG@-1,2 wA1@1,2 wA2@-3,2 bQ@-2,2 bS@1,1 bB@2,-2 bG@0,1 bA1@-1,1 bA2@2,-1 bA3@2,0",
      ),
      survives,
      "wB1 -1,1",
    ),
    game(
      "race.game",
      base("wQ@-1,1 wB1@0,0 wB2@0,1 wA1@3,-3 wA2@-1,0 bQ@2,-1 bS@1,-1 bA1@-2,2 bA2@3,-2"),
      3,
    ),
  ],
  tempo: [
    text("tempo.intro"),
    exercise(
      "tempo.swing",
      base("wQ@1,-1 wB@0,0 wA1@1,0 wA2@-2,2 bQ@-2,1 bS@2,-2 bA1@-1,0 bA2@2,-3"),
      all(fills, givesRoom(1)),
      "wA1 -3,1",
    ),
    heading("tempo.slow.title"),
    text("tempo.slow"),
    exercise(
      "tempo.both",
      base("wQ@0,1 wG@0,0 wA1@-1,-2 wA2@0,-3 bQ@-1,-1 bS@0,-4 bB1@-1,0 bB2@-1,1"),
      all(fills, stops("bQ")),
      "wG1 -2,0",
    ),
    game(
      "tempo.game",
      base("wQ@0,1 wS@0,0 wG@1,0 wA1@-4,2 wA2@-1,2 bQ@-2,0 bG@-1,0 bA1@-3,1 bA2@-1,1"),
      3,
    ),
  ],
  covering: [
    text("covering.intro"),
    figure("covering.ring", {
      position: "wQ@-1,0 wS@0,-1 bAwB@1,-1 bG@1,0 bQ@0,1 wG@-1,1",
    }),
    exercise(
      "covering.queen",
      base("wQ@1,-1 wB@0,1 wG@0,0 bQ@-1,2 bS@-3,2 bB@-1,1 bG@-2,1"),
      coversQueen,
      "wB1 -1,2",
    ),
    heading("covering.hand.title"),
    text("covering.hand"),
    exercise(
      "covering.drop",
      base("wQ@-1,1 wA@0,0 bQwB@1,-2 bS@-3,2 bG@1,-1 bA1@-2,1 bA2@0,-2"),
      all(places, fills),
      "wS1 2,-3",
    ),
    game(
      "covering.game",
      base("wQ@-1,0 wB1@0,0 wA@2,2 bQ@1,2 bG@1,0 bA1wB2@1,1 bA2@-2,0 bA3@-1,-1"),
      3,
    ),
  ],
  gates: [
    text("gates.intro"),
    exercise(
      "gates.build",
      {
        ...base("wQ@0,0 wS@0,1 bS1@-1,1 bB@-1,0 bG@0,-1 bS2@1,-1 bQ@2,-1 bA@3,-2"),
        marks: "1,0:red",
      },
      gates({ piece: "bA1", to: { q: 1, r: 0 } }),
      "wG1 1,1",
    ),
    heading("gates.rings.title"),
    text("gates.rings"),
    exercise(
      "gates.close",
      base("wQ@-1,0 wS@0,-1 wA@1,-1 bG@1,0 bQ@0,1 wG@-1,-1"),
      frees("wA1"),
      "wG1 -1,1",
    ),
    game(
      "gates.game",
      base(
        "wQ@0,2 wS@-1,1 wB@0,0 wG@0,1 wA1@-1,-2 wA2@1,0 bQ@-1,-1 bB@1,-2 bG1@0,-1 bG2@2,-2 bA@-2,0",
      ),
      3,
    ),
  ],
  "queen-placement": [
    text("queen-placement.intro"),
    heading("queen-placement.right.title"),
    text("queen-placement.right"),
    figure("queen-placement.front", { position: "wQ@0,0 wS@-1,0 bG@1,0 bQ@2,0", marks: "wQ:red" }),
    heading("queen-placement.wrong.title"),
    text("queen-placement.wrong"),
    figure("queen-placement.cup", { position: `${CUP} wQ@-1,0` }),
    task("queen-placement.ring", CUP, "wA1 -2,1 any", "queenDue"),
    exercise(
      "queen-placement.early",
      base("wG@0,0 wA@-1,0 bG@1,0 bQ@2,0"),
      frees("wA1"),
      "wQ -1,1",
    ),
    text("queen-placement.rule"),
    game(
      "queen-placement.game",
      base("wG@0,0 wQ@-1,1 wA1@-1,0 wA2@0,-1 bG@1,0 bS1@1,1 bS2@2,-1 bQ@2,0"),
      3,
    ),
  ],
  defence: [
    text("defence.intro"),
    exercise(
      "defence.run",
      base("wQ@-1,0 wS@2,1 wB@0,-1 wA1@0,0 wA2@-2,3 bQ@1,1 bS@-1,-1 bB1@0,1 bB2@-2,0 bA@-1,2"),
      givesRoom(2),
      "wQ -2,1",
    ),
    heading("defence.pillbug.title"),
    text("defence.pillbug"),
    exercise(
      "defence.rescue",
      full("wQ@1,-1 wB@1,-3 wA@1,0 wM@1,-2 wP@0,0 bQ@0,-1 bA1@2,-1 bA2@-2,0 bM@-1,0"),
      givesRoom(2),
      "wQ -1,1",
    ),
    text("defence.against"),
    game(
      "defence.game",
      full(
        "wQ@-1,-1 wB@2,0 wG@0,0 wA1@3,-2 wA2@3,-1 wP@0,-2 bQ@2,-1 bA1@1,-1 bA2@1,-2 bA3@-2,-1 bM@-2,0 bP@-1,0",
      ),
      4,
    ),
  ],
  expansions: [
    text("expansions.intro"),
    exercise(
      "expansions.copy",
      full("wQ@1,-1 wA@0,0 wM@0,1 bQ@-2,0 bA@-3,1 bM@-1,0"),
      all(by("mosquito"), fills),
      "wM -2,-1",
    ),
    heading("expansions.ladybug.title"),
    text("expansions.ladybug"),
    exercise(
      "expansions.over",
      full(
        "wQ@0,-1 wB@-1,4 wG@-2,3 wA@0,3 wM@-2,4 wL@-2,5 wP@0,0 bQ@-1,3 bB@2,-2 bA1@0,1 bA2@-1,2 bA3@1,-1 bM@1,-2 bL@-3,4",
      ),
      wins,
      "wL 0,2",
    ),
    game(
      "expansions.game",
      full("wQ@1,0 wA@-3,2 wM@-4,3 wP@0,0 bQ@-2,1 bB@-1,-1 bG@-1,-2 bM@0,-2 bP@-1,0"),
      4,
    ),
  ],
  openings: [
    text("openings.intro"),
    exercise(
      "openings.first",
      { rules: "classic tournament" },
      by("spider", "grasshopper"),
      "wG1 0,0",
    ),
    heading("openings.plan.title"),
    text("openings.plan"),
    figure("openings.line", {
      mode: "replay",
      ply: "end",
      moves: "wG1;bG1 wG1-;wQ /wG1;bQ bG1/;wA1 \\wG1;bA1 bG1\\",
    }),
    exercise(
      "openings.punish",
      base("wQ@0,-1 wS@1,0 wA@0,0 bQ@-1,2 bA1@-1,1 bA2@-2,1"),
      stops("bQ"),
      "wS1 -1,3",
    ),
    game(
      "openings.game",
      base("wG@0,0 wQ@-1,1 wA1@0,-1 wA2@-1,0 bA1@1,0 bA2@2,0 bQ@3,0 bS@4,0"),
      4,
    ),
  ],
  finishing: [
    text("finishing.intro"),
    exercise(
      "finishing.shut",
      base("wQ@1,-1 wB@0,0 wA1@2,1 wA2@2,2 bQ@0,2 bA1@0,1 bA2@1,1"),
      shutsOut,
      "wA2 -1,3",
    ),
    heading("finishing.last.title"),
    text("finishing.last"),
    exercise(
      "finishing.hole",
      base(
        "wQ@-2,1 wB@0,0 wG@0,1 wA1@3,-2 wA2@0,-2 wA3@1,-3 bQ@1,-2 bS@2,-2 bB1@1,-1 bB2@-1,0 bG@2,-3 bA1@0,-3 bA2@-1,1",
      ),
      wins,
      "wG1 0,-1",
    ),
    game("finishing.game", base("wQ@1,-1 wB@0,0 wA1@-2,-1 wA2@0,-2 bQ@-1,-1 bG1@1,-2 bG2@0,-1"), 5),
  ],
};
