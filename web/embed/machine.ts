/**
 * What a board is doing, apart from any page. It is always in one of three states, and each input
 * (new attributes, a finished download, the reader's choice of game, Try again) opens it anew.
 * The reader's game outlasts a change of state, unless the input describes another game.
 */
import { loadRules } from "../core/game/wasm.ts";
import { hasLanguage, loadLanguage } from "../core/i18n/text.ts";
import { BadOption } from "../core/public/source.ts";
import { stateOf } from "../core/public/terms.ts";
import type { Activity, Outlet } from "./activity.ts";
import { ATTRIBUTES, type Attribute, type Attributes, GAME_ATTRIBUTES } from "./attributes.ts";
import { activityOf, type Content, drawingsOf, openContent } from "./content.ts";
import { type Cue, followCue } from "./cues.ts";
import type { Drawings } from "./drawings.ts";
import { reportEvents } from "./events.ts";
import { type Fault, faultDetail } from "./fault.ts";
import { modeOf, type Options, readOptions } from "./options.ts";
import { loadParts, loadReaders } from "./parts.ts";
import { gamesAt, type SrcBase, withGame } from "./src.ts";

export interface Open {
  kind: "open";
  content: Content;
  options: Options;
  drawings: Drawings;
}

export type State = { kind: "loading" } | { kind: "fault"; fault: Fault } | Open;

/** What the machine needs of the page. */
export interface Host extends Omit<Outlet, "warn"> {
  srcBase(): SrcBase;
  show(state: State): void;
}

export class Machine {
  #state: State = { kind: "loading" };
  #attributes?: Attributes;
  #picked = 0;
  #content?: Content;
  #stopReporting?: () => void;
  /** Those that were pressed while the board was loading. */
  readonly #earlyCues: Cue[] = [];
  readonly #warned = new Set<string>();

  constructor(private readonly host: Host) {}

  get state(): State {
    return this.#state;
  }

  /** The game that the reader has chosen from a file, from 1, or 0. */
  get picked(): number {
    return this.#picked;
  }

  /** The reader's game, even while a fault hides it. */
  get activity(): Activity | undefined {
    return activityOf(this.#content);
  }

  configure(attributes: Attributes): void {
    const before = this.#attributes;
    const changed = ATTRIBUTES.filter((name) => attributes[name] !== before?.[name]);
    if (changed.length === 0) return;
    this.#attributes = attributes;
    const restarts = (name: Attribute): boolean =>
      name === "ply" ? !!this.activity?.playable : GAME_ATTRIBUTES.includes(name);
    if (changed.some(restarts) || (before && modeOf(before) !== modeOf(attributes))) this.#close();
    if (changed.includes("src") || changed.includes("game")) this.#picked = 0;
    this.#open();
  }

  /** Opens a game of the file, or with 0 its list. */
  pick(game: number): void {
    this.#picked = game;
    this.restart();
  }

  restart(): void {
    this.stop();
    this.#open();
  }

  /** Tries again whatever failed through no fault of the attributes. */
  retry(): void {
    if (this.#state.kind === "fault" && this.#state.fault.kind !== "attribute") this.restart();
    else if (this.activity) this.activity.opponent.failed.value = false;
  }

  cue(cue: Cue): void {
    const state = this.#state;
    if (state.kind === "loading") this.#earlyCues.push(cue);
    if (state.kind !== "open") return;
    const cued = followCue(cue, state.content, this.warn);
    this.#enter({ ...state, drawings: { ...state.drawings, cued } });
  }

  /** Some wasm of the page has trapped. A game that was caught in it no longer answers. */
  trapped(): void {
    if (!this.activity || this.activity.session.answers) return;
    this.#close({ dispose: false });
    this.#enter({ kind: "fault", fault: { kind: "trap" } });
  }

  /** Frees the game, and ignores any download that is under way. */
  stop(): void {
    this.#close();
    this.#state = { kind: "loading" };
  }

  /** Tells the host of a mistake once. It waits a moment, so as to follow `hive-ready`. */
  readonly warn = (cause: BadOption): void =>
    queueMicrotask(() => {
      if (this.#state.kind !== "open" || this.#warned.has(cause.message)) return;
      this.#warned.add(cause.message);
      const { message } = faultDetail({ kind: "attribute", cause }, this.host.locale());
      this.host.emit("hive-warning", { attribute: cause.option, message });
    });

  #open(): void {
    if (!this.#attributes) return;
    let next: State | Promise<unknown>;
    try {
      next = this.#read(this.#attributes);
    } catch (error) {
      const cause = error instanceof BadOption ? error : undefined;
      if (!cause) reportError(error);
      next = { kind: "fault", fault: cause ? { kind: "attribute", cause } : { kind: "trap" } };
    }
    if (next instanceof Promise) this.#await(next);
    else this.#enter(next);
    for (const cue of this.#earlyCues.splice(0)) this.cue(cue);
  }

  /** What the attributes describe, or the download that it needs. Throws a `BadOption`. */
  #read(attributes: Attributes): Open | Promise<unknown> {
    // Even a fault is first told in the reader's language.
    const { language } = this.host.locale();
    if (!this.#content && !hasLanguage(language)) {
      return Promise.all([loadLanguage(language), loadRules()]);
    }
    let options = readOptions(attributes);
    const games = attributes.src ? gamesAt(attributes.src, this.host.srcBase()) : undefined;
    const parts = loadParts(options);
    if (games instanceof Promise || parts) return Promise.all([games, parts]);

    const number = options.game ?? (games?.length === 1 ? 1 : this.#picked);
    if (games && number === 0) this.#content ??= { kind: "list", games };
    else if (games) options = withGame(options, games, number, "src");
    const readers = this.#content ? undefined : loadReaders(options);
    if (readers) return readers;

    const content = this.#content ?? this.#begin(options);
    this.activity?.follow(options);
    return { kind: "open", content, options, drawings: drawingsOf(content, options, this.warn) };
  }

  #begin(options: Options): Content {
    const outlet = { ...this.host, warn: this.warn };
    this.#content = openContent(options, outlet);
    if (this.activity) this.#stopReporting = reportEvents(this.activity, outlet);
    return this.#content;
  }

  #await(download: Promise<unknown>): void {
    const waiting: State = { kind: "loading" };
    this.#enter(waiting);
    download.then(
      () => this.#state === waiting && this.#open(),
      (error: unknown) => {
        console.warn("<hive-board>", error);
        const cause = error instanceof BadOption ? error : undefined;
        if (this.#state === waiting) this.#enter({ kind: "fault", fault: { kind: "load", cause } });
      },
    );
  }

  #enter(state: State): void {
    const { host } = this;
    const before = this.#state;
    this.#state = state;
    host.show(state);
    if (state.kind === "fault") {
      const detail = faultDetail(state.fault, host.locale());
      const said = before.kind === "fault" && faultDetail(before.fault, host.locale()).message;
      if (detail.message !== said) host.emit("hive-error", detail);
    } else if (
      state.kind === "open" &&
      (before.kind !== "open" || before.content !== state.content)
    ) {
      host.emit("hive-ready", { state: this.activity && stateOf(this.activity.session) });
    }
  }

  #close({ dispose } = { dispose: true }): void {
    this.#warned.clear();
    if (!this.#content) return;
    const { activity } = this;
    this.#content = undefined;
    this.#stopReporting?.();
    activity?.stop();
    // The panels go before the session that they read.
    this.host.show({ kind: "loading" });
    if (dispose) activity?.session.dispose();
  }
}
