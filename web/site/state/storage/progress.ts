/** What a player has done. Each thing has a key of its own, so tabs and backups only add to it. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Attempt, Color, Rules } from "../../../core/game/types.ts";
import { isObject, matching } from "./format.ts";
import { askToPersist } from "./persistence.ts";
import { ATTEMPT, COLOR, TIME } from "./schemas.ts";
import { Slots } from "./slot.ts";

interface Dated {
  /** Milliseconds since 1970. */
  time: number;
}

/** A finished game against the computer, by the time of its start. */
export interface GameResult extends Dated {
  /** Its place in My games. */
  id: string;
  player: Color;
  /** It has tenths if it was `matched`. */
  level: number;
  matched: boolean;
  /** 1, ½ or 0. */
  score: number;
  rated: boolean;
}

/** The first try at a puzzle, by its ID. */
export interface PuzzleTry extends Dated {
  /** The puzzle's. */
  rating: number;
  score: number;
}

/** A position in which the player went wrong. */
export interface Mistake extends Dated {
  rules: Rules;
  position: string;
  played: Attempt;
  answer: Attempt;
  /** How many times in a row it has been solved when due. `time` is when it was last met. */
  streak: number;
  due: number;
}

const changes = signal(0);

globalThis.addEventListener?.("storage", ({ key }) => {
  if (!key || key.startsWith("hive.progress.")) changes.value++;
});

/** Whatever reads one is told of changes, as by a signal. */
class Log<Entry extends Dated> {
  readonly #slots: Slots<Entry>;

  constructor(name: string, schema: v.GenericSchema<unknown, Entry>) {
    this.#slots = new Slots(`hive.progress.${name}.`, { read: matching(schema) });
  }

  /** The oldest first. */
  all(): [id: string, entry: Entry][] {
    void changes.value;
    return this.#slots.all().sort(([, a], [, b]) => a.time - b.time);
  }

  get(id: string): Entry | undefined {
    void changes.value;
    return this.#slots.of(id).read();
  }

  /** Stores an entry, dated now. */
  put(id: string, entry: Omit<Entry, "time">): void {
    this.#slots.of(id).write({ ...entry, time: Date.now() } as Entry);
    askToPersist();
    changes.value = changes.peek() + 1;
  }

  /** The same, unless there is one already. */
  add(id: string, entry: Omit<Entry, "time">): void {
    if (!this.#slots.of(id).read()) this.put(id, entry);
  }

  remove(id: string): void {
    this.#slots.of(id).clear();
    changes.value = changes.peek() + 1;
  }
}

export const gameResults = new Log<GameResult>(
  "game",
  v.looseObject({
    time: TIME,
    id: v.fallback(v.string(), ""),
    player: v.fallback(COLOR, "white"),
    level: v.number(),
    matched: v.fallback(v.boolean(), false),
    score: v.number(),
    rated: v.fallback(v.boolean(), false),
  }),
);
export const puzzleTries = new Log<PuzzleTry>(
  "puzzle",
  v.looseObject({ time: TIME, rating: v.number(), score: v.number() }),
);
/** By name: the tutorial, chapters, their exercises, and the latest review of the player's own game. */
export const finished = new Log<Dated>("done", v.looseObject({ time: TIME }));
export const mistakes = new Log<Mistake>(
  "mistake",
  v.looseObject({
    time: TIME,
    rules: v.custom<Rules>(isObject),
    position: v.string(),
    played: ATTEMPT,
    answer: ATTEMPT,
    streak: v.number(),
    due: v.number(),
  }),
);
/** By the side that was drilled and the line's ID. Its fields are those of a mistake. */
export const drilledLines = new Log(
  "drill",
  v.object({ time: TIME, streak: v.number(), due: v.number() }),
);
