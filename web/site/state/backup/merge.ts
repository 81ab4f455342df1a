/** Adding the records of a backup to a store. */
import { type Fields, inspect, isObject, wholeOf } from "../storage/format.ts";
import { type Identified, newId, type Store } from "../storage/store.ts";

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
    const records: Fields[] = [];
    for (const raw of incoming.map((each) => (isObject(each) ? each : { raw: each }))) {
      const value = wholeOf(inspect(format, raw));
      const kin = families.get(familyOf(raw, value));
      if (value ? kin?.some((ours) => contains(ours, value)) : kin) {
        merged.known++;
        continue;
      }
      const earlier = value && kin?.find((ours) => contains(value, ours));
      const free = typeof raw.id === "string" && !ids.has(raw.id) ? raw.id : newId();
      const record = { ...raw, id: earlier?.id ?? free };
      merged[earlier ? "advanced" : "added"]++;
      // Two records of the backup are two, however alike, so a new one is no kin to the next.
      if (earlier) note(record);
      ids.add(record.id);
      records.push(record);
    }
    await Promise.all(records.map(async (record) => table.put(record)));
    return merged;
  });
}
