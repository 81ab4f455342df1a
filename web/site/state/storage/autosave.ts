import * as v from "valibot";
import { SlowStorage } from "./connection.ts";
import { database } from "./database.ts";
import { inspect, matching, stamped, wholeOf } from "./format.ts";
import { Slots } from "./slot.ts";
import type { Identified, Store } from "./store.ts";

/** A closing tab cannot wait for the database, so it leaves what is unwritten in a journal. */
interface Journal {
  store: string;
  record: unknown;
  /** The contents that the record may replace. */
  known: unknown[];
}

export const journals = new Slots<Journal>("hive.unsaved.", {
  migrations: [({ game, known }) => ({ store: "games", record: game, known })],
  read: matching(v.object({ store: v.string(), record: v.unknown(), known: v.array(v.unknown()) })),
});

export interface SaveListener {
  /** `id` differs from the record's when another tab had changed it, and this became a copy. */
  saved(id: string): void;
  /** After "slow", the record is saved as soon as the database opens. */
  failed(why: "slow" | "refused"): void;
}

/** Those with something unwritten. */
const busy = new Set<Autosave<Identified>>();

/** Writes one record's states to the database, one at a time and always ending with the latest. */
export class Autosave<Value extends Identified> {
  private waiting: Value | undefined;
  private writing: Value | undefined;
  private finished: Promise<void> = Promise.resolve();

  constructor(
    readonly store: Store<Value>,
    /** It changes if the record becomes a copy. */
    public id: string,
    /** The content that the database is known to hold. */
    private stored: string | undefined,
    private readonly listener: SaveListener,
  ) {}

  get idle(): boolean {
    return !this.waiting && !this.writing;
  }

  /** The latest state, unless it has been stored. */
  get unsaved(): Value | undefined {
    const value = this.waiting ?? this.writing;
    return value && { ...value, id: this.id };
  }

  /** Resolves when this state, or a later one, is stored or has failed to be. */
  save(value: Value): Promise<void> {
    this.waiting = value;
    busy.add(this);
    if (!this.writing) this.finished = this.drain();
    return this.finished;
  }

  /** Gives up what is unwritten, for a record that has been deleted. */
  abandon(): void {
    this.waiting = undefined;
    busy.delete(this);
    journals.of(this.id).clear();
  }

  writeJournal(): void {
    const value = this.unsaved;
    if (!value) return;
    const { name, format } = this.store;
    const known = [this.stored, this.writing && format.content(this.writing)];
    const record = stamped(format, value);
    journals.of(this.id).write({ store: name, record, known });
  }

  private async drain(): Promise<void> {
    while (this.waiting) {
      const value = { ...this.waiting, id: this.id };
      [this.writing, this.waiting] = [value, undefined];
      try {
        this.id = await this.store.save(value, [this.stored]);
        this.stored = this.store.format.content(value);
        this.listener.saved(this.id);
        if (!this.waiting) journals.of(value.id).clear();
      } catch (error) {
        this.waiting ??= value;
        const slow = error instanceof SlowStorage;
        if (slow) database.answers().then(() => this.waiting && this.save(this.waiting));
        this.listener.failed(slow ? "slow" : "refused");
        break;
      }
    }
    this.writing = undefined;
    if (!this.waiting) busy.delete(this);
  }
}

/** For when the page is hidden, which may be the last that it hears. */
export function writeJournals(): void {
  for (const autosave of busy) autosave.writeJournal();
}

/** What this tab has for a store that the store has not taken, as when it is full. */
export function unsaved<Value extends Identified>(store: Store<Value>): Value[] {
  return [...busy].flatMap((each) => (each.store === store && (each.unsaved as Value)) || []);
}

/** The same, with what closed tabs left in their journals. */
export async function unstored<Value extends Identified>(store: Store<Value>): Promise<Value[]> {
  return [...(await replayJournals(store)).values(), ...unsaved(store)];
}

/** For a record that has been deleted. */
export function abandonUnsaved(store: Store<Identified>, id: IDBValidKey): void {
  for (const each of busy) if (each.store === store && each.id === id) each.abandon();
}

/** Stores what closed tabs left in their journals, and returns those records by their old ids. */
export async function replayJournals<Value extends Identified>(
  store: Store<Value>,
): Promise<Map<string, Value>> {
  const recovered = new Map<string, Value>();
  for (const [name, journal] of journals.all()) {
    const value = journal.store === store.name && wholeOf(inspect(store.format, journal.record));
    if (!value) continue;
    const id = await store.save(value, journal.known).catch(() => undefined);
    recovered.set(value.id, { ...value, id: id ?? value.id });
    if (id) journals.of(name).clear();
  }
  return recovered;
}
