/** Records in IndexedDB. Every method rejects where storage is blocked, full or slow. */
import type { IDBPObjectStore } from "idb";
import { database, type StoreName } from "./database.ts";
import {
  type Fields,
  type Format,
  inspect,
  isObject,
  type Stored,
  stamped,
  wholeOf,
} from "./format.ts";
import { askToPersist } from "./persistence.ts";

export interface Identified {
  id: string;
}

export interface RecordFormat<Value> extends Format<Value> {
  /** The user's work in a record. Two tabs are in conflict if they change it differently. */
  content(value: Value): string;
  /** Fields that are changed elsewhere. A save takes them from the record that it replaces. */
  keeps?: readonly string[];
}

export interface Row<Value> {
  key: IDBValidKey;
  raw: unknown;
  stored: Stored<Value>;
}

type Records = IDBPObjectStore<unknown, string[], StoreName, "readwrite">;

/** Hears the id of a record that has changed, or "" if any may have. */
type Watcher = (id: unknown) => void;

/** How many records `batches` holds at a time. */
const BATCH = 100;

export function newId(): string {
  // Not randomUUID, which a page served over plain HTTP lacks.
  return crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((id, part) => id + part.toString(36), "");
}

/** A record that is damaged, newer, or changed by another tab is never overwritten. */
export class Store<Value extends Identified> {
  private readonly otherTabs: BroadcastChannel;
  private readonly watchers = new Set<Watcher>();

  constructor(
    readonly name: StoreName,
    readonly format: RecordFormat<Value>,
  ) {
    this.otherTabs = new BroadcastChannel(`hive.${name}`);
    this.otherTabs.onmessage = ({ data }) => this.tell(data);
  }

  /** Hears of every change but this tab's own saves, until the returned function is called. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  async get(id: string): Promise<Stored<Value> | undefined> {
    const raw: unknown = await database.transact([this.name], "readonly", (transaction) =>
      transaction.objectStore(this.name).get(id),
    );
    return raw === undefined ? undefined : inspect(this.format, raw);
  }

  /** The sound records whose indexed field has a value. */
  async find(field: string, value: string): Promise<Value[]> {
    const raws: unknown[] = await database.transact([this.name], "readonly", (transaction) =>
      transaction.objectStore(this.name).index(field).getAll(value),
    );
    return raws.flatMap((raw) => wholeOf(inspect(this.format, raw)) ?? []);
  }

  /** Every record, a few at a time, for a reader that keeps only part of each. */
  async *batches(): AsyncGenerator<Row<Value>[]> {
    let rows = await this.all(undefined, BATCH);
    for (let last = rows.at(-1); last; last = rows.at(-1)) {
      yield rows;
      rows = await this.all(IDBKeyRange.lowerBound(last.key, true), BATCH);
    }
  }

  async all(range?: IDBKeyRange, most?: number): Promise<Row<Value>[]> {
    const [keys, raws] = await database.transact([this.name], "readonly", (transaction) => {
      const records = transaction.objectStore(this.name);
      return Promise.all([records.getAllKeys(range, most), records.getAll(range, most)]);
    });
    return keys.map((key, at) => ({ key, raw: raws[at], stored: inspect(this.format, raws[at]) }));
  }

  /**
   * Stores a record, and returns the id that it is stored under. `known` holds the contents that
   * the caller has seen under this id. If another is there, both are kept, and this gets a new id.
   */
  async save(value: Value, known: readonly unknown[]): Promise<string> {
    const id = await this.inTransaction(async (records) => {
      const raw: unknown = await records.get(value.id);
      const ours = raw === undefined || this.holds(raw, [...known, this.format.content(value)]);
      const free = ours ? value.id : newId();
      await records.put(this.replacing(raw, { ...value, id: free }));
      return free;
    });
    this.otherTabs.postMessage(id);
    askToPersist();
    return id;
  }

  /** A value as it is stored in place of a row, or beside it as a copy. */
  replacing(raw: unknown, value: Value): Fields {
    const fields = Object.entries(isObject(raw) ? raw : {});
    const kept = fields.filter(([field]) => this.format.keeps?.includes(field));
    return stamped(this.format, { ...value, ...Object.fromEntries(kept) });
  }

  /** Removes a record, unless another tab has changed it. */
  discard(value: Value): Promise<void> {
    return this.change(value.id, async (records) => {
      const ours = this.holds(await records.get(value.id), [this.format.content(value)]);
      if (ours) await records.delete(value.id);
    });
  }

  /** Does some work in one transaction, and tells every watcher in every tab. */
  async change<Result>(
    id: IDBValidKey,
    work: (records: Records) => Promise<Result>,
  ): Promise<Result> {
    const result = await this.inTransaction(work);
    this.announce(id);
    return result;
  }

  /** Tells every watcher in every tab of a change that a wider transaction has made. */
  announce(id: IDBValidKey): void {
    this.otherTabs.postMessage(id);
    this.tell(id);
  }

  private inTransaction<Result>(work: (records: Records) => Promise<Result>): Promise<Result> {
    return database.transact([this.name], "readwrite", (transaction) =>
      work(transaction.objectStore(this.name)),
    );
  }

  private holds(raw: unknown, contents: readonly unknown[]): boolean {
    const value = wholeOf(inspect(this.format, raw));
    return !!value && contents.includes(this.format.content(value));
  }

  private tell(id: unknown): void {
    for (const watcher of this.watchers) watcher(id);
  }
}
