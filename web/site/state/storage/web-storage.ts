/** Local and session storage that never throw: where they are blocked, they are empty. */

export interface SafeStorage {
  /** The stored JSON value, or undefined. */
  read(key: string): unknown;
  /** Undefined removes the key. Returns whether it worked. */
  write(key: string, value: unknown): boolean;
  keys(): string[];
}

function attempt<Value>(action: () => Value, fallback: Value): Value {
  try {
    return action();
  } catch {
    return fallback;
  }
}

function safely(storage: () => Storage): SafeStorage {
  return {
    read: (key) => attempt(() => JSON.parse(storage().getItem(key) ?? ""), undefined),
    write: (key, value) =>
      attempt(() => {
        if (value === undefined) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
        return true;
      }, false),
    keys: () => attempt(() => Object.keys(storage()), []),
  };
}

export const local = safely(() => localStorage);
export const perTab = safely(() => sessionStorage);
