import type { HiveBoardAttributes } from "./types.ts";

export type Attribute = keyof HiveBoardAttributes;
export type Attributes = Readonly<Record<Attribute, string>>;

/** A change to one of these starts the board afresh. */
export const GAME_ATTRIBUTES: readonly Attribute[] = [
  "mode",
  "position",
  "moves",
  "src",
  "game",
  "notation",
  "rules",
  "select",
  "bug",
  "goal",
  "puzzle",
];

export const ATTRIBUTES: readonly Attribute[] = [
  ...GAME_ATTRIBUTES,
  "ply",
  "marks",
  "arrows",
  "grid",
  "hands",
  "orientation",
  "theme",
  "tiles",
  "lang",
  "label",
  "messages",
  "computer",
  "level",
  "width",
  "height",
];

/** Every attribute, trimmed. One that is absent is "". */
export function readAttributes(get: (name: Attribute) => string | null | undefined): Attributes {
  return Object.fromEntries(
    ATTRIBUTES.map((name) => [name, get(name)?.trim() ?? ""]),
  ) as Attributes;
}
