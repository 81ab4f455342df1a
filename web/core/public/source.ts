/** Opens a game that is described by a few strings, as an embedded board's is. */

import { notations } from "../../generated/game.js";
import { sayPositionError, sayRecordError } from "../game/causes.ts";
import { openPosition, openText, readArrangement } from "../game/open.ts";
import { presets, Session } from "../game/session.ts";
import type { Arrangement, Expansions, NotationInfo, Rules, Tile } from "../game/types.ts";
import en from "../i18n/en/source.ts";
import ko from "../i18n/ko/source.ts";
import { type Locale, section, translator } from "../i18n/text.ts";
import type { GameSource } from "./types.ts";

export const sourceText = section(en, ko);

const LONGEST_QUOTE = 40;

/** An option whose value cannot be used. */
export class BadOption extends Error {
  constructor(
    readonly option: string,
    /** Worded when shown, so that it follows a change of language. */
    readonly say: (locale: Locale) => string,
  ) {
    super(`${option}: ${say({ language: "en" })}`);
  }

  static expected(option: string, value: string, examples: readonly string[]): BadOption {
    const found = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
    const values = { found, examples: examples.join(", ") };
    return new BadOption(option, (locale) =>
      translator(sourceText, locale)("source.expected", values),
    );
  }
}

export function notationNamed(
  option: string,
  id: string,
  among: NotationInfo[] = notations(),
): NotationInfo {
  const found = among.find((each) => each.id === id.toLowerCase());
  if (found) return found;
  const ids = among.map((each) => each.id);
  throw BadOption.expected(option, id, ids);
}

export interface Opened {
  /** Its cursor is at the start. */
  session: Session;
  /** The notation for single moves. */
  notation: string;
}

/** Throws a `BadOption`. */
export function openSource({ position, moves, notation, rules }: GameSource): Opened {
  const chosen = notation ? notationNamed("notation", notation).id : undefined;
  const wished = readRules(rules ?? "");
  const start = position ? arrangementOf(position) : undefined;
  const settled = { ...presets().classic, expansions: expansionsOf(start?.tiles ?? []), ...wished };
  const unplayed = start ? openStart(start.text, settled) : Session.start(settled);
  if (!moves) return { session: unplayed, notation: forMoves(chosen) };
  unplayed.dispose();

  const text = tagsFor(moves, wished, start) + moves;
  let read = openText(text, chosen);
  const { error } = read;
  if (error && chosen) {
    // The moves may be in one notation and wanted in another.
    read.session.dispose();
    read = openText(text);
  }
  if (!error || !read.error) {
    return { session: read.session, notation: forMoves(chosen ?? read.notation) };
  }
  read.session.dispose();
  throw new BadOption("moves", (locale) => sayRecordError(error, locale));
}

/** Reads tiles that need not make a position. Throws a `BadOption`. */
export function arrangementOf(position: string): Arrangement {
  const read = readArrangement(position, presets().ultimate);
  if (read.ok) return read.value;
  throw new BadOption("position", (locale) => sayPositionError(read.error, locale));
}

function openStart(position: string, rules: Rules): Session {
  const opened = openPosition(position, rules);
  if (opened.ok) return opened.value;
  throw new BadOption("position", (locale) => sayPositionError(opened.error, locale));
}

function forMoves(id: string | undefined): string {
  return notations().find((each) => each.id === id && !each.wholeRecord)?.id ?? "standard";
}

const EXPANSIONS = [
  ["mosquito", "M"],
  ["ladybug", "L"],
  ["pillbug", "P"],
] as const;

function expansionsWith(letters: string): Expansions {
  const has = (letter: string): boolean => letters.toUpperCase().includes(letter);
  return { mosquito: has("M"), ladybug: has("L"), pillbug: has("P") };
}

function expansionsOf(tiles: Tile[]): Expansions {
  return expansionsWith(tiles.map(({ piece }) => piece[1]).join(""));
}

function readRules(text: string): Partial<Rules> {
  const { classic, ultimate, koreanCompact } = presets();
  const named = new Map<string, Partial<Rules>>([
    ["classic", classic],
    ["ultimate", ultimate],
    ["korean-compact", koreanCompact],
  ]);
  const options = new Map<string, Partial<Rules>>([
    ["free", { opening: "free" }],
    ["tournament", { opening: "tournament" }],
    ["agreement", { repetition: "agreement" }],
    ["automatic", { repetition: "automatic" }],
  ]);
  let set: Partial<Rules> | undefined;
  let changes: Partial<Rules> = {};
  // A URL turns the plus of a game type into a space.
  for (const word of text.match(/base[+ ][mlp]{1,3}\b|[^\s,;]+/gi) ?? []) {
    const key = word.toLowerCase();
    const gameType = /^base(?:[+ ]([mlp]{1,3}))?$/.exec(key);
    if (gameType) set = { expansions: expansionsWith(gameType[1] ?? "") };
    else if (named.has(key)) set = named.get(key);
    else if (options.has(key)) changes = { ...changes, ...options.get(key) };
    else throw BadOption.expected("rules", word, [...named.keys(), "Base+MLP", ...options.keys()]);
  }
  return { ...set, ...changes };
}

/** A record's own tags come later, and so take precedence. */
function tagsFor(moves: string, rules: Partial<Rules>, start?: Arrangement): string {
  const { expansions, opening, repetition } = rules;
  const letters = EXPANSIONS.map(([bug, letter]) => (expansions?.[bug] ? letter : "")).join("");
  const gameType = letters ? `Base+${letters}` : "Base";
  const tags = [
    expansions && !/\[\s*GameType\b/i.test(moves) && `GameType "${gameType}"`,
    opening === "tournament" && 'QueenOpening "Forbidden"',
    repetition === "automatic" && 'Repetition "Automatic"',
    start && `Position "${start.text}"`,
  ];
  return tags.map((tag) => (tag ? `[${tag}]\n` : "")).join("");
}
