/** A connection to an IndexedDB database, which opens when it is needed, and again if it dies. */
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

/** Brings a database up from an earlier version, which is 0 for a new one. It runs once. */
export type Upgrade = (transaction: Transaction<"versionchange">, from: number) => void;

/** Nothing waits longer for a database than this. Some browsers neither open nor refuse one. */
const PATIENCE_MS = 3000;

/** How browsers report a connection that they closed while the page was in the background. */
const DEAD = ["InvalidStateError", "UnknownError"];

/** The database has not opened yet, and still may. */
export class SlowStorage extends Error {}

interface Opening {
  opened: Promise<IDBPDatabase>;
  overdue: Promise<never>;
}

export class Connection {
  private opening: Opening | undefined;

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly upgrade: Upgrade,
  ) {}

  /**
   * Does all of some work, or none of it. Rejects where storage is blocked or full, and with
   * `SlowStorage` while it is overdue. The work may be run twice, and may await only the database.
   */
  async transact<Mode extends "readonly" | "readwrite", Result>(
    stores: string[],
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    const attempt = async ({ opened, overdue }: Opening): Promise<Result> =>
      complete((await Promise.race([opened, overdue])).transaction(stores, mode), work);
    const opening = this.open();
    try {
      return await attempt(opening);
    } catch (error) {
      if (!(error instanceof DOMException && DEAD.includes(error.name))) throw error;
      this.close(opening);
      return attempt(this.open());
    }
  }

  /** For after `SlowStorage`: resolves when the database has opened or refused, however late. */
  async answers(): Promise<void> {
    await Promise.allSettled([this.open().opened]);
  }

  private open(): Opening {
    if (this.opening) return this.opening;
    const close = (): void => this.close(opening);
    const connect = async (): Promise<IDBPDatabase> =>
      openDB(this.name, this.version, {
        upgrade: (_db, from, _to, transaction) => this.upgrade(transaction, from),
        blocking: close,
        terminated: close,
      });
    const opening: Opening = {
      opened: connect(),
      overdue: new Promise((_, reject) => setTimeout(() => reject(new SlowStorage()), PATIENCE_MS)),
    };
    opening.opened.catch(close);
    this.opening = opening;
    return opening;
  }

  private close(opening: Opening): void {
    if (this.opening === opening) this.opening = undefined;
    opening.opened.then(
      (db) => db.close(),
      () => {},
    );
  }
}

async function complete<Mode extends IDBTransactionMode, Result>(
  transaction: Transaction<Mode>,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  const working = async (): Promise<Result> => {
    try {
      return await work(transaction);
    } catch (error) {
      // A request that fails aborts by itself, but one that throws does not.
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
      throw error;
    }
  };
  const [result, done] = await Promise.allSettled([working(), transaction.done]);
  if (result.status === "rejected") throw result.reason;
  if (done.status === "rejected") throw done.reason;
  return result.value;
}
