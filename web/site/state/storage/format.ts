/** Versions and migrations. Everything that the page stores is read and written through here. */

import * as v from "valibot";

export type Fields = Record<string, unknown>;

export interface Format<Value> {
  /** The first turns version 1 into 2, the second 2 into 3, and so on. */
  migrations?: readonly ((older: Fields) => Fields)[];
  /** The value that the current version's fields hold, unless they are damaged. */
  read(fields: Fields): Value | undefined;
}

export type Stored<Value> =
  { state: "whole"; value: Value } | { state: "damaged" | "newer"; raw: unknown };

/** Version 1 of a format whose reader takes whichever fields are sound. */
export const LOOSE: Format<Fields> = { read: (fields) => fields };

/** The `read` of a format whose fields a schema describes. */
export function matching<Value>(schema: v.GenericSchema<unknown, Value>): Format<Value>["read"] {
  return (fields) => {
    const result = v.safeParse(schema, fields);
    return result.success ? result.output : undefined;
  };
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function versionOf<Value>({ migrations = [] }: Format<Value>): number {
  return migrations.length + 1;
}

/** Checks a stored value, and brings it up to the current version. */
export function inspect<Value>(format: Format<Value>, raw: unknown): Stored<Value> {
  if (!isObject(raw)) return { state: "damaged", raw };
  const { version = 1, ...fields } = raw;
  if (Number(version) > versionOf(format)) return { state: "newer", raw };
  if (!Number.isInteger(version) || Number(version) < 1) return { state: "damaged", raw };
  const steps = format.migrations?.slice(Number(version) - 1) ?? [];
  const value = format.read(steps.reduce((older, migrate) => migrate(older), fields));
  return value === undefined ? { state: "damaged", raw } : { state: "whole", value };
}

export function wholeOf<Value>(stored: Stored<Value> | undefined): Value | undefined {
  return stored?.state === "whole" ? stored.value : undefined;
}

/** A value as it is stored. */
export function stamped<Value extends object>(format: Format<Value>, value: Value): Fields {
  return { version: versionOf(format), ...value };
}
