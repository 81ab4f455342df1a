/** What New game asks, and remembers for the next time. */
import { COLORS } from "../../../core/game/lookup.ts";
import { presets } from "../../../core/game/session.ts";
import type { Color, Rules } from "../../../core/game/types.ts";
import type { Match } from "../../state/match/match.ts";
import { levelAfter } from "../../state/progress/games.ts";
import { type Fields, isObject, LOOSE } from "../../state/storage/format.ts";
import { Slot } from "../../state/storage/slot.ts";
import { choiceLike, LEVELS, levelNamed, type OpponentChoice } from "./opponent.ts";
import { type TimeChoice, timesLike } from "./times.ts";

export const STYLES = ["casual", "match"] as const;
export const BEST_OF = ["1", "3", "5", "7"] as const;

/** Those that do not apply to this game, such as names against the computer, are kept too. */
export interface Choices extends TimeChoice {
  opponent: OpponentChoice;
  rules: Rules;
  names: Record<Color, string>;
  style: (typeof STYLES)[number];
  bestOf: (typeof BEST_OF)[number];
  helped: Color | "alike";
  /** Whether the other person, if there is one, is on another device. */
  byLink: boolean;
  /** Whether they are reached through relays. */
  online: boolean;
  link: { color: OpponentChoice["color"]; name: string; friendName: string };
}

export interface ChoicesProps {
  choices: Choices;
  choose: (changes: Partial<Choices>) => void;
}

const slot = new Slot("hive.newGame", LOOSE);
/** The choices of this visit, if storage would not take them. */
let unstored: Fields | undefined;

export function rememberChoices(choices: Choices): void {
  const fields = { ...choices };
  unstored = slot.write(fields) ? undefined : fields;
}

/**
 * The choices last made, but the next level if this one has just been beaten. The game on the table
 * stands in for any that are missing.
 */
export function lastChoices(match: Match | undefined): Choices {
  const name = (color: Color): string =>
    (match?.computer ? "" : match?.session.playerName(color)) ?? "";
  const fallback: Choices = {
    opponent: choiceLike(match?.computer),
    rules: match?.live.peek().rules ?? presets().classic,
    names: { white: name("white"), black: name("black") },
    style: "casual",
    bestOf: "1",
    helped: "alike",
    byLink: false,
    online: false,
    link: { color: "white", name: "", friendName: "" },
    ...timesLike(match?.clock?.control),
  };
  const last = shapedLike(fallback, unstored ?? slot.read());
  const level = levelNamed(levelAfter(Number(last.opponent.level))) ?? last.opponent.level;
  return { ...last, opponent: { ...last.opponent, level } };
}

/** The fields that take only certain words. */
const WORDS: Record<string, readonly unknown[]> = {
  color: [...COLORS, "random"] satisfies OpponentChoice["color"][],
  level: LEVELS,
  style: STYLES,
  bestOf: BEST_OF,
  helped: [...COLORS, "alike"] satisfies Choices["helped"][],
  opening: ["free", "tournament"] satisfies Rules["opening"][],
  repetition: ["agreement", "automatic"] satisfies Rules["repetition"][],
};

/** Takes each sound field from what was stored, and the others from the fallback. */
function shapedLike<Value>(fallback: Value, stored: unknown, key = ""): Value {
  if (!isObject(fallback)) {
    const sound = WORDS[key]?.includes(stored) ?? typeof stored === typeof fallback;
    return sound ? (stored as Value) : fallback;
  }
  const found = isObject(stored) ? stored : {};
  const fields = Object.keys(fallback).map((name) => [
    name,
    shapedLike(fallback[name], found[name], name),
  ]);
  return Object.fromEntries(fields);
}
