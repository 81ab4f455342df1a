/** What New game asks, and remembers for the next time. */
import * as v from "valibot";
import { COLORS } from "../../../core/game/lookup.ts";
import { presets } from "../../../core/game/session.ts";
import type { Color, Rules } from "../../../core/game/types.ts";
import type { Match } from "../../state/match/match.ts";
import { levelAfter } from "../../state/progress/games.ts";
import { type Fields, LOOSE } from "../../state/storage/format.ts";
import { RULES } from "../../state/storage/schemas.ts";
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
  const last = v.parse(fieldByField<Choices>(CHOICES, fallback), unstored ?? slot.read());
  const level = levelNamed(levelAfter(Number(last.opponent.level))) ?? last.opponent.level;
  return { ...last, opponent: { ...last.opponent, level } };
}

const TIME = { minutes: v.number(), increment: v.number() };
const SEAT = v.picklist([...COLORS, "random"]);

const CHOICES = v.object({
  opponent: v.object({
    alone: v.boolean(),
    color: SEAT,
    level: v.picklist(LEVELS),
    matched: v.boolean(),
  }),
  rules: RULES,
  names: v.object({ white: v.string(), black: v.string() }),
  style: v.picklist(STYLES),
  bestOf: v.picklist(BEST_OF),
  helped: v.picklist([...COLORS, "alike"]),
  byLink: v.boolean(),
  online: v.boolean(),
  link: v.object({ color: SEAT, name: v.string(), friendName: v.string() }),
  ...TIME,
  timed: v.boolean(),
  uneven: v.boolean(),
  blackTime: v.object(TIME),
});

/** A schema in which each field that is missing or damaged has its own fallback. */
function fieldByField<Value>(
  schema: v.GenericSchema<unknown, Value> & { entries?: v.ObjectEntries },
  fallback: Value,
): v.GenericSchema<unknown, Value> {
  const fields = Object.entries(schema.entries ?? {}).map(([name, field]) => [
    name,
    fieldByField(field, (fallback as Fields)[name]),
  ]);
  const whole = schema.entries ? v.object(Object.fromEntries(fields)) : schema;
  return v.fallback(whole as typeof schema, () => fallback as never);
}
