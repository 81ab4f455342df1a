/** The guide's chapters and their positions. The words are in `messages/en/learn-chapters.json`. */
import type { Bug } from "../../../core/game/types.ts";
import { type Block, figure, heading, lessonName, screenText, task, text, tip } from "./blocks.ts";
import { COURSE_CHAPTERS } from "./course.ts";

const OPENING = "wS@0,0 wQ@-1,1 bG@1,0 bQ@2,-1";
const OPENING_MOVES = "wS1;bG1 wS1-;wQ /wS1;bQ bG1/;wA1 \\wS1;bA1 bG1\\;wA1 bQ/;bA1 /wQ";
const SHUFFLE = "wQ -wS1;bQ bG1-;wQ /wS1;bQ bG1/";
const ROW = "wQ@-1,1 wS@0,0 bG@1,0 bQ@2,0";
const QUEEN_DUE = "wS@0,0 wG@-1,0 wB@-1,1 bG@1,0 bQ@2,-1 bA@2,0";
const HORSESHOE = "wQ@-1,0 wS@0,-1 wA@1,-1 bG@1,0 bQ@0,1";
/** With a tile on 1,-1, these leave only a gate between 0,0 and 1,0. */
const POCKET = "wS@0,1 wQ@1,1 bS@2,0 bQ@2,-1";
/** Two stacks that flank the step from 0,0 to 1,0. */
const TOWERS = "bGbB@1,-1 wSbB@0,1";
/** Black's Queen on 0,0, with only 0,1 open. */
const BESIEGED = "bQ@0,0 bG@-1,0 bS@-1,1 bB@0,-1 wS@1,-1 wG@1,0 wQ@2,-1";
const BOTH_BESIEGED = "wQ@0,0 bQ@1,0 wS@0,1 bA@0,-1 wG@-1,0 bB@-1,1 wB@2,-1 bG@2,0 bS@1,1";
const MIDDLE_GAME = `${ROW} wG@3,0 bB@2,1 bA@-1,2 wA@0,-1`;
/** The last open side, 1,1, lies behind a gate. */
const LAST_HOLE = `${ROW} wS@3,-1 wA@2,-1 wG@3,0 bS@2,1 bB@1,2 bA@0,1 wA@0,-1 wG@1,-1`;

const lesson = (bug: Bug): Block[] => [
  text(`${bug}.intro`),
  { kind: "lesson", name: "bugs.lesson", board: { mode: "guide", bug } },
  heading("bugs.details"),
  text(`${bug}.details`),
];

const BASICS = {
  setup: [
    text("setup.intro"),
    figure("setup.goal", { position: `${BESIEGED} wA@0,1` }),
    heading("setup.tiles.title"),
    text("setup.tiles"),
    { kind: "tiles", name: "setup.tiles.title" },
    heading("setup.start.title"),
    text("setup.start"),
    text("setup.turn"),
    figure("setup.opening", { mode: "replay", moves: OPENING_MOVES }),
  ],
  placing: [
    text("placing.intro"),
    figure("placing.cells", { position: OPENING, select: "wA", marks: "1,-1:red 0,1:red" }),
    text("placing.first"),
    screenText("placing.how"),
    task("placing.try", OPENING, "wA1 0,-1"),
    heading("placing.stacks.title"),
    text("placing.stacks"),
    task("placing.stack", "wQ@-1,1 wS@0,0 bG@1,0 bQwB@2,0", "wA1 3,0 3,-1 2,1"),
    heading("placing.holes.title"),
    text("placing.holes"),
    task("placing.hole", "wQ@0,-1 wS@1,-1 wG@1,0 wG@0,1 wB@-1,1 bG@2,-1 bQ@3,-1", "wA1 0,0"),
  ],
  deadline: [
    text("deadline.intro"),
    task("deadline.due", QUEEN_DUE, "wQ -2,1"),
    heading("deadline.frozen.title"),
    text("deadline.frozen"),
    task("deadline.early", "wS@0,0 wA@-1,1 bG@1,0 bQ@2,0", "wA1 2,-1 any", "queenNotPlaced"),
    heading("deadline.tournament.title"),
    text("deadline.tournament"),
    screenText("deadline.here"),
    task("deadline.first", { rules: "classic tournament" }, "wQ 0,0 any", "queenMayNotOpen"),
  ],
  "one-hive": [
    text("one-hive.intro"),
    figure("one-hive.pins", {
      position: "wQ@-1,1 wG@-1,0 wS@0,0 bG@1,0 bQ@2,-1 bA@1,1 wA@1,2",
      marks: "wS:red bG:red bA:red",
    }),
    heading("one-hive.during.title"),
    text("one-hive.during"),
    task("one-hive.rejoin", HORSESHOE, "wA1 -1,1", "splitsHive"),
    heading("one-hive.rings.title"),
    text("one-hive.rings"),
    task("one-hive.ring", `${HORSESHOE} bS@-1,1`, "wA1 1,1 any"),
  ],
  "freedom-to-move": [
    text("freedom-to-move.intro"),
    task("freedom-to-move.gate", `${POCKET} bG@1,-1 wA@0,0`, "wA1 1,0", "gate"),
    task("freedom-to-move.open", `${POCKET} wA@0,0`, "wA1 1,0"),
    heading("freedom-to-move.contact.title"),
    text("freedom-to-move.contact"),
    task("freedom-to-move.leap", "wB@0,0 wS@-1,1 wQ@-1,2 bG@0,2 bQ@1,1", "wB1 1,0", "losesContact"),
    heading("freedom-to-move.height.title"),
    text("freedom-to-move.height"),
    task("freedom-to-move.low", `wB@0,0 ${TOWERS} bQ@1,0 wQ@-1,1`, "wB1 1,0", "gate"),
    task("freedom-to-move.high", `wGwB2wB1@0,0 ${TOWERS} bQ@1,0 wQ@-1,1`, "wB1 1,0"),
    text("freedom-to-move.others"),
  ],
  passing: [
    text("passing.intro"),
    task("passing.force", "wQ@-1,1 wS@0,0 bQ@1,0 wB@1,-1", "wB1 1,0"),
    text("passing.never"),
    screenText("passing.here"),
  ],
  endings: [
    text("endings.intro"),
    task("endings.win", `${BESIEGED} wA@2,-2`, "wA1 0,1"),
    heading("endings.own.title"),
    text("endings.own"),
    task(
      "endings.blunder",
      "wQ@0,0 bG@1,0 bB@1,-1 bA@0,-1 wS@0,1 wG@-1,1 bQ@2,-1 wA@-1,2",
      "wA1 -1,0",
    ),
    heading("endings.draws.title"),
    text("endings.both"),
    figure("endings.tie", { position: `${BOTH_BESIEGED} wA@1,-1` }),
    text("endings.repetition"),
    screenText("endings.here"),
    figure("endings.shuffle", {
      mode: "replay",
      rules: "automatic",
      position: OPENING,
      moves: `${SHUFFLE};${SHUFFLE}`,
    }),
  ],
} satisfies Record<string, Block[]>;

const BUGS = {
  queen: [...lesson("queen"), tip("queen.tip")],
  ant: [
    ...lesson("ant"),
    figure("ant.reach", { position: `${POCKET} bG@1,-1 wA@-1,2`, select: "wA", marks: "1,0:red" }),
    tip("ant.tip"),
  ],
  spider: [
    ...lesson("spider"),
    figure("spider.reach", { position: `${OPENING} wS@-1,0`, select: "wS2" }),
    tip("spider.tip"),
  ],
  grasshopper: [
    ...lesson("grasshopper"),
    task("grasshopper.tower", "wG@-1,0 wQ@-1,1 wSbB@0,0 bGwBbB@1,0 bQ@2,-1", "wG1 2,0"),
    tip("grasshopper.tip"),
  ],
  beetle: [
    ...lesson("beetle"),
    task("beetle.pile", "wQbB@0,0 wB@-1,1 wS@1,0 bG@2,0 bQ@3,-1", "wB1 0,0"),
    text("beetle.ground"),
    task("beetle.squeeze", `${POCKET} bG@1,-1 wB@0,0`, "wB1 1,0", "gate"),
    tip("beetle.tip"),
  ],
  mosquito: [
    ...lesson("mosquito"),
    task("mosquito.top", "wQ@-1,1 wS@0,0 bAbB@1,0 bQ@1,1 wM@2,-1", "wM -1,0", "oneStepOnly"),
    text("mosquito.throws"),
    task("mosquito.throw", "wM@0,0 bP@1,0 bQ@2,0 wQ@0,1 bA@0,-1", "bA1 -1,1"),
    tip("mosquito.tip"),
  ],
  ladybug: [
    ...lesson("ladybug"),
    task("ladybug.gate", `wL@-1,0 wQ@0,0 ${TOWERS} bQ@1,0`, "wL 2,0", "gate"),
    tip("ladybug.tip"),
  ],
  pillbug: [
    ...lesson("pillbug"),
    task("pillbug.gate", `wP@0,0 wQ@-1,1 ${TOWERS} bQ@1,0`, "bQ -1,0", "gate"),
    heading("pillbug.stun.title"),
    text("pillbug.stun"),
    task(
      "pillbug.stunned",
      "wQ@-1,1 wS@0,0 bP@1,0 bQ@2,0 wA@1,1 last:wA",
      "wA1 3,0 any",
      "stunned",
    ),
    tip("pillbug.tip"),
  ],
} satisfies Record<Bug, Block[]>;

const IN_PLAY = {
  questions: [
    heading("questions.touch.title"),
    task("questions.touch", OPENING, "wA1 1,-1", "touchesEnemy"),
    heading("questions.covered.title"),
    task("questions.covered", `${ROW} bA@2,-1 wB@1,-1`, "wB1 2,-1"),
    heading("questions.jump.title"),
    task("questions.jump", "wG@0,0 wQ@0,1 wS@1,1 bG@2,1 bQ@2,0", "wG1 3,0", "gapInJump"),
    heading("questions.late.title"),
    task("questions.late", QUEEN_DUE, "wA1 -2,1 any", "queenDue"),
    heading("questions.both.title"),
    task("questions.both", `${BOTH_BESIEGED} wA@-1,-1`, "wA1 1,-1"),
    heading("questions.stuck.title"),
    task("questions.stuck", "wQ@0,0 bQ@1,0 wS@-1,0 wA@-1,1", "wA1 2,0"),
  ],
  strategy: [
    heading("strategy.count.title"),
    text("strategy.count"),
    figure("strategy.race", { mode: "siege", position: MIDDLE_GAME }),
    heading("strategy.pins.title"),
    text("strategy.pins"),
    task("strategy.pin", `${ROW} bA@2,1 wA@0,-1`, "wA1 2,2 3,1 1,2"),
    heading("strategy.room.title"),
    text("strategy.room"),
    task("strategy.air", "wQ@0,0 wS@1,0 bG@2,0 bQ@3,-1 bA@0,-1 bB@1,-1 wG@0,1 wA@-1,1", "wA1 3,0"),
    heading("strategy.opening.title"),
    text("strategy.opening"),
    heading("strategy.finish.title"),
    text("strategy.finish"),
    figure("strategy.puzzle", { position: LAST_HOLE, goal: "win 1", hands: "hidden" }),
    screenText("strategy.next"),
  ],
} satisfies Record<string, Block[]>;

const FURTHER = {
  editions: [
    text("editions.intro"),
    heading("editions.expansions.title"),
    text("editions.expansions"),
    figure("editions.bugs", { position: "wM@0,0 wL@1,0 wP@2,0 bM@0,1 bL@1,1 bP@2,1" }),
    heading("editions.boxes.title"),
    { kind: "table", name: "editions.boxes" },
    text("editions.korea"),
    screenText("editions.here"),
    heading("editions.about.title"),
    text("editions.sources"),
    text("editions.about"),
  ],
} satisfies Record<string, Block[]>;

const FOR_OWNERS = {
  embed: [
    text("embed.intro"),
    { kind: "snippet", name: "embed.intro" },
    text("embed.guest"),
    heading("embed.counter.title"),
    figure("embed.counter", { mode: "siege" }),
    heading("embed.guide.title"),
    figure("embed.guide", { mode: "guide", bug: "grasshopper" }),
    heading("embed.diagram.title"),
    figure("embed.diagram", {
      mode: "diagram",
      position: `${OPENING} wA@-1,0`,
      arrows: "wA1>3,-1",
      marks: "bQ:red",
    }),
    heading("embed.try.title"),
    figure("embed.try", { mode: "try", position: MIDDLE_GAME, hands: "hidden" }),
    heading("embed.replay.title"),
    figure("embed.replay", { mode: "replay", moves: OPENING_MOVES }),
    heading("embed.puzzle.title"),
    figure("embed.puzzle", { mode: "puzzle", position: LAST_HOLE, goal: "win 1", hands: "hidden" }),
    heading("embed.play.title"),
    figure("embed.play", { mode: "play", computer: "black", level: "1" }),
  ],
  differences: [
    text("differences.intro"),
    { kind: "table", name: "differences.list" },
    text("differences.more"),
  ],
} satisfies Record<string, Block[]>;

/** The keys are the chapters' addresses, which other sites may link to. */
export const CHAPTERS = {
  ...BASICS,
  ...BUGS,
  ...IN_PLAY,
  ...COURSE_CHAPTERS,
  ...FURTHER,
  ...FOR_OWNERS,
};
export type ChapterId = keyof typeof CHAPTERS;

const idsOf = (part: object): ChapterId[] => Object.keys(part) as ChapterId[];

/** The player's contents. */
export const PARTS = [
  { name: "basics", chapters: idsOf(BASICS) },
  { name: "bugs", chapters: idsOf(BUGS) },
  { name: "inPlay", chapters: idsOf(IN_PLAY) },
  { name: "course", chapters: idsOf(COURSE_CHAPTERS) },
  { name: "further", chapters: idsOf(FURTHER) },
] as const;

export const READING_ORDER = PARTS.flatMap(({ chapters }) => chapters);

/** These are for site owners, and stand apart from the player's chapters. */
export const OWNERS_CHAPTERS = idsOf(FOR_OWNERS);

export const ALL_CHAPTERS = idsOf(CHAPTERS);

/** The chapters that one is read among, in order. */
export function orderOf(id: ChapterId): ChapterId[] {
  return OWNERS_CHAPTERS.includes(id) ? OWNERS_CHAPTERS : READING_ORDER;
}

/** The names of what must be done for a chapter to count as solved. */
export function exercisesOf(id: ChapterId): string[] {
  return CHAPTERS[id].flatMap((block: Block) => {
    if (block.kind === "lesson") return lessonName(block.board.bug);
    return block.kind === "task" ? block.name : [];
  });
}

export function isBug(id: ChapterId): id is Bug {
  return id in BUGS;
}
