import { readFileSync, writeFileSync } from "node:fs";

/** One way in which programs depend on the product. */
export interface Surface {
  /** Writes today's form to `released/`. */
  record(): Promise<void>;
  /** A line for each difference from `released/` that could break a program. */
  breaks(): Promise<string[]>;
}

/** Says what is wrong with a fact that the release did not have, if anything is. */
type Objection = (fact: string, released: ReadonlySet<string>) => string | undefined;

/** A surface that is a list of facts, one a line in `file`. Each must stay true. */
export function listed(
  file: string,
  list: () => string[] | Promise<string[]>,
  objection: Objection = () => undefined,
): Surface {
  return {
    async record() {
      writeFileSync(file, `${[...new Set(await list())].sort().join("\n")}\n`);
    },
    async breaks() {
      const released = new Set(readFileSync(file, "utf8").trim().split(/\r?\n/));
      const today = new Set(await list());
      const lost = [...released].filter((fact) => !today.has(fact));
      const added = [...today].filter((fact) => !released.has(fact));
      return [
        ...lost.map((fact) => `lost or changed: ${fact}`),
        ...added.flatMap((fact) => objection(fact, released) ?? []),
      ];
    },
  };
}

/** The first group of each match. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1] ?? "");
}
