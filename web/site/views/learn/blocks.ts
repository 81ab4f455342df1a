/** What a chapter is made of. A block's name is the key of its text. */

import type { courseText } from "../../../core/i18n/compiled/course.ts";
import type { learnChaptersText } from "../../../core/i18n/compiled/learn-chapters.ts";
import type { RefusalRule } from "../../../core/public/types.ts";
import type { HiveBoardAttributes } from "../../../embed/types.ts";
import type { Exercise } from "../../../features/guide/exercise.ts";
import type { Goal } from "./goals.ts";

export type Name = keyof typeof learnChaptersText.english | keyof typeof courseText.english;

/** The keys of a table that have a `.done` twin. */
export type TaskName<Key> = Key extends `${infer Stem}.done` ? Stem : never;

export type Attributes = Partial<HiveBoardAttributes>;

export interface TaskBlock extends Exercise {
  kind: "task";
  name: TaskName<Name>;
  board: Attributes;
  /** With one, `move` is only an example. */
  goal?: Goal;
}

/** A `game` is a position to win against the computer, and a `lesson` is a bug's. */
export interface FigureBlock {
  kind: "figure" | "game" | "lesson";
  name: Name;
  board: Attributes;
}

export type Block =
  | TaskBlock
  | FigureBlock
  | { kind: "text" | "screenText" | "heading" | "tip" | "table" | "tiles" | "snippet"; name: Name };

export const text = (name: Name): Block => ({ kind: "text", name });
/** Text about the site, which the rule book leaves out. */
export const screenText = (name: Name): Block => ({ kind: "screenText", name });
export const heading = (name: Name): Block => ({ kind: "heading", name });
export const tip = (name: Name): Block => ({ kind: "tip", name });
export const figure = (name: Name, board: Attributes): Block => ({ kind: "figure", name, board });

/** The name under which the reader's progress has a bug's lesson. */
export const lessonName = (bug = ""): string => `${bug}.lesson`;

/** Only the chapter for site owners shows each board's HTML. */
export const isInGallery = ({ name }: FigureBlock): boolean => name.startsWith("embed.");

/** The hands show only if the move is a placement. */
export function task(
  name: TaskName<Name>,
  start: string | Attributes,
  move: string,
  refusedBy?: RefusalRule,
): Block {
  const given = typeof start === "string" ? { position: start } : start;
  const [piece = "", marks] = move.split(" ");
  const hands = given.position?.includes(piece.slice(0, 2)) ? "hidden" : "shown";
  return { kind: "task", name, board: { mode: "try", ...given, marks, hands }, move, refusedBy };
}

/** No cell is marked, and the hands always show, since either would give the answer away. */
export function exercise(name: TaskName<Name>, start: Attributes, goal: Goal, move: string): Block {
  return { kind: "task", name, board: { mode: "try", ...start }, move, goal };
}

export function game(name: Name, start: Attributes, level: number): Block {
  return {
    kind: "game",
    name,
    board: { mode: "play", ...start, computer: "black", level: `${level}` },
  };
}
