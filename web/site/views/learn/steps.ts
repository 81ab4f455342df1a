/** The tutorial: one game, which the reader wins as White. So a move has only one right cell. */
import type { learnTutorialText } from "../../../core/i18n/compiled/learn-tutorial.ts";
import type { Exercise } from "../../../features/guide/exercise.ts";
import type { TaskName } from "./blocks.ts";

export interface Step extends Exercise {
  name: TaskName<keyof typeof learnTutorialText.english>;
  /** Black's answer. */
  reply?: string;
}

export const STEPS: readonly Step[] = [
  { name: "first", move: "wS1 0,0", reply: "bG1 1,0" },
  { name: "touch", move: "wQ 1,-1", refusedBy: "touchesEnemy" },
  { name: "queen", move: "wQ -1,1", reply: "bQ 2,0" },
  { name: "grasshopper", move: "wG1 -1,0", reply: "bS1 2,1" },
  { name: "split", move: "wS1 3,-1 any", refusedBy: "splitsHive" },
  { name: "jump", move: "wG1 3,0", reply: "bA1 1,2" },
  { name: "spider", move: "wS2 0,-1", reply: "bA1 0,1" },
  { name: "flee", move: "wQ -1,2", reply: "bB1 1,2" },
  { name: "count", move: "wS2 3,-1", reply: "bS2 2,2" },
  { name: "ant", move: "wA1 -1,0", reply: "bG2 1,3" },
  { name: "gate", move: "wA1 1,1", refusedBy: "gate" },
  { name: "run", move: "wA1 2,-1", reply: "bG3 3,2" },
  { name: "beetle", move: "wB1 3,-2", reply: "bA2 0,3" },
  { name: "climb", move: "wB1 2,-1", reply: "bA2 -1,1" },
  { name: "cover", move: "wB1 2,0", reply: "bB2 0,3" },
  { name: "win", move: "wB1 1,1" },
];
