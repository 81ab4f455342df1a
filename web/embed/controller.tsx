import { signal } from "@preact/signals";
import { render } from "preact";
import { loadRules } from "../core/game/wasm.ts";
import { hasLanguage, type Locale, loadLanguage } from "../core/i18n/text.ts";
import { BadOption } from "../core/public/source.ts";
import { stateOf } from "../core/public/terms.ts";
import { orientationFor } from "../features/notation/overlay.ts";
import type { Surroundings } from "../ui/surroundings.ts";
import type { Activity, Outlet } from "./activity.ts";
import { ATTRIBUTES, type Attribute, type Attributes, GAME_ATTRIBUTES } from "./attributes.ts";
import { type Content, drawingsOf, openContent } from "./content.ts";
import type { Drawings } from "./drawings.ts";
import { reportEvents } from "./events.ts";
import { Frame, type Shown } from "./Frame.tsx";
import { type Fault, faultDetail } from "./fault.ts";
import { canvasColors, isDark, localeOf, watchHost, watchTraps, wordingsOf } from "./host.ts";
import { type Mode, modeOf, type Options, readOptions } from "./options.ts";
import { loadParts, loadReaders, loadSrc } from "./parts.ts";
import { onRetry } from "./retry.ts";
import type { HiveBoardDetails } from "./types.ts";
import { Warnings } from "./warnings.ts";
import { checkWording } from "./wording.ts";

/** Keeps a shadow root in step with its element's attributes, while the element is in a page. */
export class Controller implements Outlet {
  /** Whether any of the board is on the screen. */
  readonly visible = signal(false);
  readonly #life = new AbortController();
  #watching?: AbortController;
  /** The attributes as they were last read. */
  #attributes?: Attributes;
  #mode?: Mode;
  #stale = true;
  /** The game that the reader has chosen from a file, from 1. */
  #picked = 0;
  #content?: Content;
  #stopListening?: () => void;
  /** Nothing, while a download is awaited. */
  #shown?: Shown | Fault;
  #surroundings: Surroundings = { locale: { language: "en" }, appearance: {} };
  #look = "";
  #events: CustomEvent[] = [];
  #busy = false;
  readonly #warnings: Warnings;
  /** Those that arose while the board was being opened. */
  #untold: BadOption[] = [];

  constructor(
    private readonly element: HTMLElement,
    private readonly root: ShadowRoot,
  ) {
    this.#warnings = new Warnings(element, this);
    onRetry(() => this.#retry(), this.#life.signal);
    watchTraps(() => this.#trap(), this.#life.signal);
    const sightings = new IntersectionObserver((entries) => {
      this.visible.value = entries.at(-1)?.isIntersecting ?? false;
      if (this.visible.peek()) this.#update();
    });
    sightings.observe(element);
    this.#life.signal.addEventListener("abort", () => sightings.disconnect());
  }

  /** The element has a new place in the page, and so new ancestors. */
  placed(): void {
    this.#watching?.abort();
    this.#watching = new AbortController();
    const changed = (urgent: boolean): void => {
      if (urgent || this.visible.peek()) this.#update();
    };
    watchHost(this.element, changed, this.#watching.signal);
    this.#update();
  }

  /** Runs a call of the host's script on the latest attributes, and then sends its events. */
  act<Value>(call: (activity: Activity | undefined) => Value): Value {
    this.#update();
    const ready = this.#shown && "content" in this.#shown;
    const value = call(
      ready && this.#content?.kind === "game" ? this.#content.activity : undefined,
    );
    this.#dispatch();
    return value;
  }

  /** Runs what a control in the host's text asks for, and shows what that draws. */
  cue(run: (content: Content) => Drawings["cued"]): void {
    this.act(() => {
      const shown = this.#shown;
      if (!shown || !("content" in shown)) return;
      this.#shown = { ...shown, drawings: { ...shown.drawings, cued: run(shown.content) } };
      this.#render();
    });
  }

  get usesEngine(): boolean {
    const activity = this.#content?.kind === "game" ? this.#content.activity : undefined;
    return !!(activity?.attempt ?? activity?.opponent.color.peek());
  }

  /** Opens the board afresh. */
  restart(): void {
    this.#close();
    this.#shown = undefined;
    this.#stale = true;
    this.#update();
  }

  destroy(): void {
    this.#life.abort();
    this.#watching?.abort();
    this.#close();
  }

  locale(): Locale {
    return this.#surroundings.locale;
  }

  /** Events wait until the work in hand is done, since a listener may change anything. */
  emit<Type extends keyof HiveBoardDetails>(type: Type, detail: HiveBoardDetails[Type]): void {
    this.#events.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    queueMicrotask(() => this.#dispatch());
  }

  /** Warnings follow `hive-ready`, so that a script after ours has had time to listen. */
  warn(cause: BadOption): void {
    this.#untold.push(cause);
    queueMicrotask(() => this.#tellWarnings());
  }

  #tellWarnings(): void {
    const untold = this.#untold.splice(0);
    if (this.#life.signal.aborted || !this.#shown || !("content" in this.#shown)) return;
    for (const cause of untold) this.#warnings.tell(cause);
  }

  #retry(): void {
    const shown = this.#shown;
    if (shown && "kind" in shown && shown.kind !== "attribute") this.restart();
    else if (this.#content?.kind === "game") this.#content.activity.opponent.failed.value = false;
  }

  #dispatch(): void {
    if (this.#busy) return;
    this.#busy = true;
    for (let event = this.#events.shift(); event; event = this.#events.shift()) {
      this.element.dispatchEvent(event);
    }
    this.#busy = false;
  }

  #update(): void {
    if (this.#life.signal.aborted || !this.element.isConnected) return;
    const before = this.#attributes;
    const entries = ATTRIBUTES.map((name) => [name, this.element.getAttribute(name)?.trim() ?? ""]);
    const attributes = Object.fromEntries(entries) as Attributes;
    const changed = ATTRIBUTES.filter((name) => attributes[name] !== before?.[name]);
    const stale = this.#stale || changed.length > 0;
    const previous = this.#shown;
    this.#attributes = attributes;
    this.#stale = false;
    if (stale) this.#shown = this.#open(attributes, changed);
    if (this.#readSurroundings() || stale) this.#render();
    if (this.#shown !== previous) this.#announce(previous);
    this.#untold.push(...wordingsOf(this.element).flatMap((wording) => checkWording(...wording)));
    this.#tellWarnings();
  }

  #open(attributes: Attributes, changed: Attribute[]): Shown | Fault | undefined {
    try {
      const mode = modeOf(attributes);
      const playable = this.#content?.kind === "game" && this.#content.activity.playable;
      const restarts = (name: Attribute): boolean =>
        name === "ply" ? playable : GAME_ATTRIBUTES.includes(name);
      if (changed.some(restarts) || mode !== this.#mode) this.#close();
      this.#mode = mode;
      const { language } = localeOf(this.element);
      if (!this.#content && !hasLanguage(language)) {
        return this.#await(Promise.all([loadLanguage(language), loadRules()]));
      }
      const given = readOptions(attributes);
      if (changed.includes("src") || changed.includes("game")) this.#picked = 0;
      const file = attributes.src ? loadSrc(this.element, given, this.#picked) : undefined;
      if (file instanceof Promise) return this.#await(Promise.all([file, loadParts(given)]));
      const options = file?.options ?? given;
      const loading = loadParts(options) ?? (!this.#content && loadReaders(options));
      if (loading) return this.#await(loading);
      if (file?.game === 0) {
        this.#content ??= { kind: "list" };
        const listing = { games: file.games, pick: (number: number) => this.#pick(number) };
        return { content: this.#content, options, drawings: { marks: [], arrows: [] }, listing };
      }
      const content = this.#content ?? this.#begin(options);
      if (content.kind === "game") content.activity.follow(options);
      const drawings = drawingsOf(content, options, (cause) => this.warn(cause));
      return { content, options, drawings };
    } catch (error) {
      if (error instanceof BadOption) return { kind: "attribute", cause: error };
      reportError(error);
      return { kind: "trap" };
    }
  }

  /** The keyboard's focus follows, since the button that had it has gone. */
  #pick(game: number): void {
    const left = this.#picked;
    this.#picked = game;
    this.restart();
    this.root
      .querySelector<HTMLElement>(game ? ".to-list" : `li:nth-child(${left}) button`)
      ?.focus();
  }

  #await(loading: Promise<unknown>): undefined {
    const attributes = this.#attributes;
    loading.then(
      () => {
        this.#stale ||= !this.#shown;
        this.#update();
      },
      (error: unknown) => {
        console.warn("<hive-board>", error);
        const cause = error instanceof BadOption ? error : undefined;
        const wanted = attributes?.src === this.#attributes?.src;
        if (!this.#shown && wanted) this.#fail({ kind: "load", cause });
      },
    );
  }

  #begin(options: Options): Content {
    const content = openContent(options, this);
    this.#content = content;
    if (content.kind === "game") this.#stopListening = reportEvents(content.activity, this);
    return content;
  }

  #close(trapped = false): void {
    const content = this.#content;
    this.#content = undefined;
    this.#stopListening?.();
    this.#untold = [];
    this.#warnings.forget();
    if (content?.kind === "game") content.activity.stop();
    // The panels go before the session that they read.
    render(null, this.root);
    if (content?.kind === "game" && !trapped) content.activity.session.dispose();
  }

  /** Some wasm of the page has trapped. A game that was caught in it no longer answers. */
  #trap(): void {
    if (this.#content?.kind !== "game" || this.#content.activity.session.answers) return;
    this.#close(true);
    this.#fail({ kind: "trap" });
  }

  #fail(fault: Fault): void {
    if (this.#life.signal.aborted) return;
    const previous = this.#shown;
    this.#shown = fault;
    this.#render();
    this.#announce(previous);
  }

  #announce(previous: Shown | Fault | undefined): void {
    const shown = this.#shown;
    if (!shown) return;
    if (!("content" in shown)) {
      const detail = faultDetail(shown, this.locale());
      const said = previous && "kind" in previous && faultDetail(previous, this.locale()).message;
      if (detail.message !== said) this.emit("hive-error", detail);
    } else if (!previous || !("content" in previous) || previous.content !== shown.content) {
      const { content } = shown;
      const state = content.kind === "game" ? stateOf(content.activity.session) : undefined;
      this.emit("hive-ready", { state });
    }
  }

  /** Returns whether they have changed. A new `appearance` makes every canvas repaint. */
  #readSurroundings(): boolean {
    const { element } = this;
    const { options, drawings } = this.#shown && "options" in this.#shown ? this.#shown : {};
    const needed = drawings?.grid ? orientationFor(drawings.grid) : undefined;
    const surroundings = {
      locale: localeOf(element),
      appearance: {
        dark: isDark(element),
        tileSet: options?.tiles ?? "classic",
        orientation: options?.orientation ?? needed ?? "pointy",
      },
    };
    const { language } = surroundings.locale;
    const spoken = hasLanguage(language);
    // An open board goes on in English until its new language arrives.
    if (!spoken) loadLanguage(language).then(() => this.#update(), console.warn);
    const look = JSON.stringify([surroundings, spoken]) + canvasColors(element);
    if (look === this.#look) return false;
    this.#look = look;
    this.#surroundings = surroundings;
    return true;
  }

  #render(): void {
    const attributes = this.#attributes;
    if (!attributes) return;
    render(
      <Frame
        mode={modeOf(attributes)}
        attributes={attributes}
        onList={this.#picked ? () => this.#pick(0) : undefined}
        shown={this.#shown}
        surroundings={this.#surroundings}
      />,
      this.root,
    );
  }
}
