/** What the Notations view keeps over a reload. */

import { moveSystems } from "../../../core/game/notations.ts";
import { LOOSE } from "../../state/storage/format.ts";
import { Slot } from "../../state/storage/slot.ts";
import { perTab } from "../../state/storage/web-storage.ts";

const stored = new Slot("hive.notations", LOOSE, perTab);

export const FEWEST_COLUMNS = 2;

export interface Choices {
  /** IDs of systems, each once. */
  columns: string[];
  /** The column that the board teaches. */
  taught: string;
  /** The user's own text. Without it, the view shows the game in play or the example. */
  pasted?: string;
  /** The system that the text is in, or empty to detect it. */
  from: string;
}

/** Takes what is valid from what was stored, and fills up the columns from `suggested`. */
export function loadChoices(suggested: string[]): Choices {
  const found = stored.read() ?? {};
  const known = (ids: unknown[]): string[] => [
    ...new Set(ids.flatMap((id) => moveSystems().find((system) => system.id === id)?.id ?? [])),
  ];
  const kept = known(Array.isArray(found.columns) ? found.columns : []);
  const columns = kept.length >= FEWEST_COLUMNS ? kept : known(suggested);
  return {
    columns,
    taught: columns.find((id) => id === found.taught) ?? columns[1] ?? "standard",
    pasted: typeof found.pasted === "string" ? found.pasted : undefined,
    from: known([found.from])[0] ?? "",
  };
}

export function saveChoices(choices: Choices): void {
  stored.write({ ...choices });
}

/** Puts a system in a column. If another column has it, the two change places. */
export function withColumn(choices: Choices, index: number, id: string): Choices {
  const replaced = choices.columns[index];
  const columns = choices.columns.map((other) => (other === id ? (replaced ?? id) : other));
  columns[index] = id;
  return { ...choices, columns: [...new Set(columns)], taught: id };
}

export function withoutColumn(choices: Choices, id: string): Choices {
  const columns = choices.columns.filter((other) => other !== id);
  if (columns.length < FEWEST_COLUMNS) return choices;
  return {
    ...choices,
    columns,
    taught: choices.taught === id ? (columns[0] ?? id) : choices.taught,
  };
}
