/** The movement guide's positions. Its words are in `messages/en/guide.json`. */
import type { Bug } from "../../core/game/types.ts";
import type { guideText } from "../../core/i18n/compiled/guide.ts";
import type { Exercise } from "./exercise.ts";

type TaskName<Key = keyof typeof guideText.english> = Key extends `guide.${infer Name}.done`
  ? Name
  : never;

/** Moves are written as a piece and a cell, such as `wQ 1,-1`. */
export interface Example {
  position: string;
  /** Each is shown from the same position. */
  moves: string[];
}

export interface Task extends Exercise {
  name: TaskName;
  position: string;
  /** A move that is played before the reader's. */
  lead?: string;
}

export interface Lesson {
  example: Example;
  tasks: Task[];
}

const OPEN_HIVE = "wQ@0,-1 wG@0,0 bG@1,0 bQ@2,-1 bA@1,1";
const SHORT_ROW = "wQ@-1,1 wG@0,0 bG@1,0 bQ@2,0 bA@1,1";
/** With a tile on 1,0, these enclose 2,0. */
const RING = "wQ@1,1 wA@2,1 bG@2,-1 bQ@3,-1 bA@3,0";
const CROWDED_QUEEN = "wQ@0,0 bB@0,-1 bA@1,-1 wS@1,0 wG@0,1 bG@2,0 bQ@3,-1";
const GUARDED_QUEEN = "wP@0,0 wQ@1,0 wS@1,1 bG@2,1 bQ@3,0";

export const LESSONS: Record<Bug, Lesson> = {
  queen: {
    example: {
      position: "wQ@0,0 wS@1,0 wA@0,1 bG@2,0 bQ@3,-1 bA@2,1",
      moves: ["wQ -1,1", "wQ 1,-1"],
    },
    tasks: [
      { name: "queen.flee", position: CROWDED_QUEEN, move: "wQ -1,1" },
      {
        name: "queen.gate",
        position: `${CROWDED_QUEEN} wA@-1,1`,
        move: "wQ -1,0",
        refusedBy: "gate",
      },
      {
        name: "queen.contact",
        position: "wQ@0,0 wS@-1,1 wG@-1,2 bG@0,2 bQ@1,1 bA@2,1",
        move: "wQ 1,0",
        refusedBy: "losesContact",
      },
    ],
  },
  ant: {
    example: { position: `${OPEN_HIVE} wA@-1,0`, moves: ["wA1 0,1", "wA1 3,-1"] },
    tasks: [
      { name: "ant.run", position: `${SHORT_ROW} bB@2,-1 wA@-1,0`, move: "wA1 3,0" },
      { name: "ant.pin", position: `${OPEN_HIVE} wA@-1,0`, move: "wA1 2,1" },
      {
        name: "ant.gate",
        position: "wQ@0,0 wS@0,1 bG@1,1 bQ@2,0 bB@2,-1 wA@-1,1",
        move: "wA1 1,0",
        refusedBy: "gate",
      },
    ],
  },
  spider: {
    example: { position: `${OPEN_HIVE} wS@-1,0`, moves: ["wS1 0,2", "wS1 1,-2"] },
    tasks: [
      { name: "spider.count", position: `${SHORT_ROW} wS@0,-1`, move: "wS1 3,-1" },
      {
        name: "spider.choose",
        position: "wQ@-1,1 wG@0,0 bG@1,0 bQ@2,0 bA@2,-1 wS1@0,-1 wS2@-1,2",
        move: "wS2 2,1",
      },
      {
        name: "spider.short",
        position: `${SHORT_ROW} wS@0,-1`,
        move: "wS1 2,-1",
        refusedBy: "threeStepsExactly",
      },
    ],
  },
  grasshopper: {
    example: {
      position: "wG@0,0 wS@1,0 wQ@0,1 bG@2,0 bQ@3,-1 bA@3,0",
      moves: ["wG1 0,2", "wG1 4,0"],
    },
    tasks: [
      { name: "grasshopper.hole", position: `${RING} wS@1,0 wG@0,0`, move: "wG1 2,0" },
      {
        name: "grasshopper.gap",
        position: "wG@0,0 wS@1,0 wQ@1,1 bG@2,1 bQ@3,0 bA@4,-1",
        move: "wG1 4,0",
        refusedBy: "gapInJump",
      },
      {
        name: "grasshopper.win",
        position: "wG@-1,0 wS@0,0 wQ@0,-1 bG@1,0 bQ@2,0 bB@2,-1 bS@1,1 wA@3,-1 wA@2,1",
        move: "wG1 3,0",
      },
    ],
  },
  beetle: {
    example: { position: `${SHORT_ROW} wB@1,-1`, moves: ["wB1 2,-1", "wB1 1,0"] },
    tasks: [
      { name: "beetle.climb", position: `${SHORT_ROW} wB@2,-1`, move: "wB1 2,0" },
      { name: "beetle.drop", position: `${RING} wSwB@1,0`, move: "wB1 2,0" },
      {
        name: "beetle.gate",
        position: "wQ@-1,0 wSwB@0,0 bQ@1,0 bGbB@1,-1 wGbB@0,1 bA@2,0",
        move: "wB1 1,0",
        refusedBy: "gate",
      },
    ],
  },
  mosquito: {
    example: {
      position: "wM@0,0 wG@1,0 wB@0,1 wQ@1,1 bS@2,0 bQ@3,-1",
      moves: ["wM 3,0", "wM 1,0"],
    },
    tasks: [
      {
        name: "mosquito.run",
        position: "wQ@0,0 wS@1,0 bG@2,0 bQ@2,1 bA@-1,1 wM@-1,2",
        move: "wM 3,0",
      },
      {
        name: "mosquito.climb",
        position: "wQ@-1,1 wS@0,0 bG@1,0 bQ@2,0 bB@2,-1 wM@3,-1",
        move: "wM 2,0",
      },
      {
        name: "mosquito.twin",
        position: "wQ@-1,1 wS@0,0 bG@1,0 bQ@1,1 bM@2,-1 wM@3,-1",
        move: "wM 2,0",
        refusedBy: "nothingToCopy",
      },
    ],
  },
  ladybug: {
    example: { position: `${OPEN_HIVE} wL@-1,0`, moves: ["wL 1,-2", "wL 2,0"] },
    tasks: [
      { name: "ladybug.hole", position: `${RING} wS@1,0 wL@0,1`, move: "wL 2,0" },
      {
        name: "ladybug.short",
        position: "wQ@-1,1 wS@0,0 bG@1,0 bA@1,-1 bQ@2,0 wL@3,0",
        move: "wL 2,1",
        refusedBy: "twoUpOneDown",
      },
      {
        name: "ladybug.win",
        position: "wL@0,-1 wS@0,0 wQ@-1,1 bG@1,0 bQ@2,0 bB@2,-1 bS@3,0 wA@3,-1 wA@2,1",
        move: "wL 1,1",
      },
    ],
  },
  pillbug: {
    example: {
      position: "wP@0,0 wQ@-1,1 wS@0,1 bG@1,1 bQ@2,0 bA@1,0",
      moves: ["wP 1,-1", "wQ 1,-1", "bA1 -1,0"],
    },
    tasks: [
      { name: "pillbug.rescue", position: `${CROWDED_QUEEN} wP@-1,1`, move: "wQ -2,1" },
      { name: "pillbug.stun", position: `${GUARDED_QUEEN} bA@1,-1`, move: "bA1 -1,0" },
      {
        name: "pillbug.fresh",
        position: `${GUARDED_QUEEN} bA@4,-1 turn:b`,
        lead: "bA1 1,-1",
        move: "bA1 -1,0",
        refusedBy: "justMoved",
      },
    ],
  },
};
