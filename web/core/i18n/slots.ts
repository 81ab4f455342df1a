/** What a compiled message asks for, to check a translation or a host's wording against English. */
import type { CompiledMessage } from "icu-minify/format";
import { TRAIT } from "./format.ts";

/** By the numbers that the compiler gives them. */
const KINDS = [undefined, "select", "plural", "ordinal", "number", "date", "date"] as const;
export const NUMBER = 4;

export interface Slot {
  name: string;
  kind: NonNullable<(typeof KINDS)[number]> | "text" | "tag";
  /** Those of a `select` or a plural. */
  cases: string[];
}

export function slotsOf(message: unknown): Slot[] {
  if (!Array.isArray(message)) return [];
  return message.filter(Array.isArray).flatMap(([name, ...rest]): Slot[] => {
    if (rest.length === 0) return [{ name, kind: "text", cases: [] }];
    const kind = typeof rest[0] === "number" && KINDS[rest[0]];
    if (!kind) return [{ name, kind: "tag", cases: [] }, ...slotsOf(rest)];
    const branches = kind === "number" || kind === "date" ? {} : rest[1];
    const inner = Object.values(branches).flatMap(slotsOf);
    return [{ name, kind, cases: Object.keys(branches) }, ...inner];
  });
}

function isNumeric({ kind }: Slot): boolean {
  return kind === "number" || kind === "plural" || kind === "ordinal";
}

/** The values that a message must be given, and whether each is a number. */
export function valuesOf(message: CompiledMessage): Map<string, boolean> {
  const values = new Map<string, boolean>();
  for (const slot of slotsOf(message)) {
    if (slot.kind === "tag" || slot.name === "form" || TRAIT.test(slot.name)) continue;
    values.set(slot.name, values.get(slot.name) || isNumeric(slot));
  }
  return values;
}

/** The slots of a message that the values of the English one cannot fill. */
export function misfitsOf(message: CompiledMessage, english: CompiledMessage): Slot[] {
  const values = valuesOf(english);
  return slotsOf(message).filter((slot) => {
    const { name, kind } = slot;
    if (kind === "tag") return values.has(name) || name === "form" || TRAIT.test(name);
    if (kind === "select" && name === "form") return false;
    if (kind === "select" || kind === "text") return !values.has(TRAIT.exec(name)?.[1] ?? name);
    return kind === "date" || !values.get(name);
  });
}
