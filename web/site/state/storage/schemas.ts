/** The fields that several stored formats have. */
import * as v from "valibot";

const LATEST_DATE = 8.64e15;

/** Milliseconds: a length of time, or a date counted from 1970. */
export const TIME = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE));

export const COLOR = v.picklist(["white", "black"]);

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

const COORDINATE = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));

export const CELL = v.object({ q: COORDINATE, r: COORDINATE });

export const ATTEMPT = v.object({ piece: v.string(), to: CELL });

export const RULES = v.object({
  expansions: v.object({ mosquito: v.boolean(), ladybug: v.boolean(), pillbug: v.boolean() }),
  opening: v.picklist(["free", "tournament"]),
  repetition: v.picklist(["agreement", "automatic"]),
});

/** A list without those of its items that are damaged. What is no list at all is an empty one. */
export function soundItems<Item>(
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Item[]> {
  const items = v.array(v.fallback(v.optional(item), undefined));
  return v.pipe(
    v.fallback(items, []),
    v.transform((all) => all.filter((each) => each !== undefined) as Item[]),
  );
}
