/** Adding the records of a backup to a store. */
import { type Fields, inspect, isObject, wholeOf } from "./format.ts";
import { type Identified, newId, type Store } from "./store.ts";

/** How to tell that two records are states of one thing. */
export interface Kinship<Value> {
  /** The same for every state of it. */
  family(value: Value): unknown;
  /** Whether the first has all the work that is in the second, which is of its family. */
  contains(value: Value, other: Value): boolean;
}

export interface Merged {
  added: number;
  /** Those that had gone on elsewhere, and have replaced their earlier states. */
  advanced: number;
  /** Those that were here already, or have gone on here. */
  known: number;
}

/** Records that are damaged or newer go in as they are, for the list to report. */
export function mergeInto<Value extends Identified>(
  store: Store<Value>,
  incoming: unknown[],
  { family, contains }: Kinship<Value>,
): Promise<Merged> {
  const { format } = store;
  const familyOf = (raw: Fields, value: Value | undefined): unknown =>
    value ? family(value) : JSON.stringify({ ...raw, id: 0 });
  const includes = (value: Value, other: Value): boolean =>
    format.content(value) === format.content(other) || contains(value, other);

  return store.change("", async (table) => {
    const ids = new Set<unknown>();
    const families = new Map<unknown, Value[]>();
    const note = (raw: Fields): void => {
      const value = wholeOf(inspect(format, raw));
      const name = familyOf(raw, value);
      const others = families.get(name)?.filter(({ id }) => id !== raw.id) ?? [];
      families.set(name, value ? [...others, value] : others);
      ids.add(raw.id);
    };
    for (const raw of await table.getAll()) note(raw);

    const merged = { added: 0, advanced: 0, known: 0 };
    const writes = [];
    for (const raw of incoming.map((each) => (isObject(each) ? each : { raw: each }))) {
      const value = wholeOf(inspect(format, raw));
      const kin = families.get(familyOf(raw, value));
      if (value ? kin?.some((ours) => includes(ours, value)) : kin) {
        merged.known++;
        continue;
      }
      const earlier = value && kin?.find((ours) => includes(value, ours));
      const free = typeof raw.id === "string" && !ids.has(raw.id) ? raw.id : newId();
      const record = { ...raw, id: earlier?.id ?? free };
      merged[earlier ? "advanced" : "added"]++;
      note(record);
      writes.push(table.put(record));
    }
    await Promise.all(writes);
    return merged;
  });
}
