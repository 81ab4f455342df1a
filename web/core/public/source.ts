/** Opens a game that is described by a few strings, as an embedded board's is. */

import { notations, readGameType, withTags } from "../../generated/game.js";
import { loadedFiles } from "../files/load.ts";
import { readFirstGame } from "../files/reader.ts";
import { sayNote, sayPositionError, sayRecordError } from "../game/causes.ts";
import { openPosition, openRecord, openText, readArrangement } from "../game/open.ts";
import { presets, Session } from "../game/session.ts";
import type {
  Arrangement,
  Bug,
  Expansions,
  NotationInfo,
  Report,
  Rules,
  Tile,
} from "../game/types.ts";
import { sourceText } from "../i18n/compiled/source.ts";
import { type Locale, listOf, translator } from "../i18n/text.ts";
import type { GameSource } from "./types.ts";

export { sourceText };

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
    const values = { found, examples: listOf(examples) };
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
  /** What was changed or left out of `moves`. */
  warnings: BadOption[];
}

type Read = Report & { session: Session; more?: boolean };

/**
 * Whether `moves` is more than a plain record, so that the files module must load before
 * `openSource` can read all of it. Throws a `BadOption`.
 */
export function needsFiles(source: GameSource): boolean {
  if (!source.moves || loadedFiles()) return false;
  const { text, chosen } = settle(source);
  const read = readMoves((notation) => openText(text, notation), chosen);
  read.session.dispose();
  return !isPlain(read);
}

/** Throws a `BadOption`. */
export function openSource(source: GameSource): Opened {
  const { text, chosen, start, rules } = settle(source);
  const unplayed = start ? openStart(start.text, rules) : Session.start(rules);
  const { moves } = source;
  if (!moves) return { session: unplayed, notation: forMoves(chosen), warnings: [] };
  unplayed.dispose();

  let read = readMoves((notation) => openText(text, notation), chosen);
  if (!isPlain(read) && loadedFiles()) {
    read.session.dispose();
    read = readMoves((notation) => openPasted(text, moves, notation), chosen);
  }
  const { session, error, notes, more } = read;
  if (error) {
    session.dispose();
    throw new BadOption("moves", (locale) => sayRecordError(error, locale));
  }
  const warnings = notes.map((note) => new BadOption("moves", (locale) => sayNote(note, locale)));
  if (more) {
    warnings.push(
      new BadOption("moves", (locale) => translator(sourceText, locale)("source.more")),
    );
  }
  return { session, notation: forMoves(chosen ?? read.notation), warnings };
}

interface Settled {
  /** The moves, behind tags for the other options. */
  text: string;
  chosen: string | undefined;
  start: Arrangement | undefined;
  rules: Rules;
}

function settle({ position, moves, notation, rules: wish }: GameSource): Settled {
  const chosen = notation ? notationNamed("notation", notation).id : undefined;
  const wished = readRules(wish ?? "");
  const start = position ? arrangementOf(position) : undefined;
  const rules = { ...presets().classic, expansions: expansionsOf(start?.tiles ?? []), ...wished };
  return {
    text: withTags(moves ?? "", rules, wished.expansions, start?.text),
    chosen,
    start,
    rules,
  };
}

function isPlain({ error, notes }: Report): boolean {
  return !error && notes.every((note) => note === "colorsSwapped");
}

/** The moves may be in one notation and wanted in another. */
function readMoves(open: (notation?: string) => Read, chosen?: string): Read {
  const read = open(chosen);
  if (!read.error || !chosen) return read;
  const detected = open();
  (detected.error ? detected : read).session.dispose();
  return detected.error ? read : detected;
}

function openPasted(tagged: string, moves: string, notation?: string): Read {
  let read = readFirstGame(tagged, notation);
  // SGF and JSON state their own rules, and tags before them would be a game of their own.
  if (read.plies === 0 && read.more) read = readFirstGame(moves, notation);
  return { ...read, session: openRecord(read.pgn) ?? Session.start(presets().classic) };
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

function expansionsOf(tiles: Tile[]): Expansions {
  const has = (bug: Bug): boolean => tiles.some((tile) => tile.bug === bug);
  return { mosquito: has("mosquito"), ladybug: has("ladybug"), pillbug: has("pillbug") };
}

/** The words of a list, where a URL may have turned the plus of a game type into a space. */
function wordsOf(text: string): string[] {
  const mended = text.replace(/([^\s,;]+)(?: (?=([^\s,;]+)))?/g, (found, word, next) =>
    next && readGameType(`${word}+${next}`) ? `${word}+` : found,
  );
  return mended.match(/[^\s,;]+/g) ?? [];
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
  for (const word of wordsOf(text)) {
    const key = word.toLowerCase();
    const expansions = readGameType(word);
    if (expansions) set = { expansions };
    else if (named.has(key)) set = named.get(key);
    else if (options.has(key)) changes = { ...changes, ...options.get(key) };
    else throw BadOption.expected("rules", word, [...named.keys(), "Base+MLP", ...options.keys()]);
  }
  return { ...set, ...changes };
}
