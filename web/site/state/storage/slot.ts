/** Small values that are needed at once, each under a key of local or session storage. */
import { type Format, inspect, stamped, wholeOf } from "./format.ts";
import { local, type SafeStorage } from "./web-storage.ts";

/** Keys start with `hive.`, and those in local storage go into a backup. */
export class Slot<Value extends object> {
  constructor(
    readonly key: `hive.${string}`,
    private readonly format: Format<Value>,
    private readonly storage: SafeStorage = local,
  ) {}

  read(): Value | undefined {
    return wholeOf(inspect(this.format, this.storage.read(this.key)));
  }

  /** Returns whether it was stored. What a newer version wrote is never overwritten. */
  write(value: Value): boolean {
    if (inspect(this.format, this.storage.read(this.key)).state === "newer") return false;
    return this.storage.write(this.key, stamped(this.format, value));
  }

  clear(): void {
    if (this.read()) this.storage.write(this.key, undefined);
  }
}

/** A slot for each of many things, so that two tabs cannot overwrite each other's. */
export class Slots<Value extends object> {
  constructor(
    readonly prefix: `hive.${string}.`,
    readonly format: Format<Value>,
  ) {}

  of(id: string): Slot<Value> {
    return new Slot(`${this.prefix}${id}`, this.format);
  }

  /** Those that can be read, with their ids. */
  all(): [id: string, value: Value][] {
    const keys = local.keys().filter((key) => key.startsWith(this.prefix));
    return keys.flatMap((key) => {
      const id = key.slice(this.prefix.length);
      const value = this.of(id).read();
      return value ? [[id, value]] : [];
    });
  }
}
