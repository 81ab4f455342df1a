import { lineTo } from "../core/game/lines.ts";
import type { Session } from "../core/game/session.ts";
import { type Locale, pickLanguage } from "../core/i18n/text.ts";
import { BadOption, openSource } from "../core/public/source.ts";
import {
  checkMove,
  lastMove,
  legalMoves,
  nodesByPly,
  stateOf,
  writeRecord,
} from "../core/public/terms.ts";
import type {
  Game,
  GameOptions,
  GameState,
  Move,
  MoveInput,
  PlayResult,
} from "../core/public/types.ts";

const OPTIONS = ["position", "moves", "notation", "rules", "lang"];

/** The rules must have been loaded. Throws a `BadOption`. */
export function openGame(options: GameOptions): Game {
  checkOptions(options);
  const { session, notation, warnings } = openSource(options);
  session.goTo(nodesByPly(session).at(-1));
  session.passIfForced();
  const locale = { language: pickLanguage([options.lang ?? "en"]) };
  for (const { message } of warnings) console.warn(`hive-board: ${message}`);
  return new SessionGame(
    session,
    notation,
    locale,
    warnings.map(({ say }) => say(locale)),
  );
}

/** Callers without types would otherwise get a new game for a misspelt option. */
export function checkOptions(options: unknown): void {
  if (!options || typeof options !== "object" || Array.isArray(options)) {
    throw new TypeError('The options must be an object, such as { moves: "wS1;bS1 wS1-" }');
  }
  for (const [name, value] of Object.entries(options)) {
    if (!OPTIONS.includes(name)) throw BadOption.expected("options", name, OPTIONS);
    if (value !== undefined && typeof value !== "string") {
      throw new TypeError(`${name}: it must be a string`);
    }
  }
}

class SessionGame implements Game {
  #open?: Session;
  readonly #notation: string;
  readonly #locale: Locale;

  constructor(
    session: Session,
    notation: string,
    locale: Locale,
    readonly warnings: readonly string[],
  ) {
    this.#open = session;
    this.#notation = notation;
    this.#locale = locale;
  }

  get #session(): Session {
    if (!this.#open) throw new Error("This game has been disposed of");
    return this.#open;
  }

  get state(): GameState {
    return stateOf(this.#session);
  }

  legalMoves(): Move[] {
    return legalMoves(this.#session, this.#notation);
  }

  play(move: MoveInput): PlayResult {
    const checked = checkMove(this.#session, move, this.#notation, this.#locale);
    if (!checked.ok) return { ok: false, refusal: checked.error };
    this.#session.play(checked.value);
    return { ok: true, move: lastMove(this.#session, this.#notation) as Move };
  }

  undo(): boolean {
    const { last } = this.#session.view.peek();
    if (!last) return false;
    this.#session.setEnding(undefined);
    this.#session.remove(last.node);
    return true;
  }

  history(): string[] {
    const session = this.#session;
    const nodes = lineTo(session, session.view.peek().node);
    return nodes.flatMap((node) => session.entry(node, this.#notation)?.spelt.text ?? []);
  }

  write(notation = "pgn"): string {
    return writeRecord(this.#session, notation);
  }

  dispose(): void {
    this.#open?.dispose();
    this.#open = undefined;
  }
}
