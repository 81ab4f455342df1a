import { signal } from "@preact/signals";
import { render } from "preact";
import { hasLanguage, loadLanguage } from "../core/i18n/text.ts";
import type { Surroundings } from "../ui/surroundings.ts";
import type { Activity, Outlet } from "./activity.ts";
import { Frame } from "./Frame.tsx";
import {
  attributesOf,
  canvasColors,
  localeOf,
  srcBaseOf,
  surroundingsOf,
  watchHost,
  watchTraps,
  wordingsOf,
} from "./host.ts";
import { Machine, type State } from "./machine.ts";
import { onRetry } from "./retry.ts";
import type { WarningDetail } from "./types.ts";
import { loadParser } from "./wording.ts";

/** Joins a board's machine to its element and shadow root, while the element is in a page. */
export class Controller {
  readonly machine: Machine;
  readonly #visible = signal(false);
  readonly #life = new AbortController();
  #watching?: AbortController;
  /** The surroundings as last rendered. New ones make every canvas repaint. */
  #look?: { key: string; surroundings: Surroundings };
  readonly #events: CustomEvent[] = [];
  #dispatching = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly root: ShadowRoot,
  ) {
    this.machine = new Machine({
      visible: this.#visible,
      locale: () => localeOf(element),
      srcBase: () => srcBaseOf(element),
      show: (state) => this.#render(state),
      emit: this.#emit,
    });
    onRetry(() => this.machine.retry(), this.#life.signal);
    watchTraps(() => this.machine.trapped(), this.#life.signal);
    const sightings = new IntersectionObserver((entries) => {
      this.#visible.value = entries.at(-1)?.isIntersecting ?? false;
      if (this.#visible.peek()) this.#update();
    });
    sightings.observe(element);
    this.#life.signal.addEventListener("abort", () => sightings.disconnect());
  }

  /** The element has a new place in the page, and so new ancestors. */
  placed(): void {
    this.#watching?.abort();
    this.#watching = new AbortController();
    const changed = (urgent: boolean): void => {
      if (urgent || this.#visible.peek()) this.#update();
    };
    watchHost(this.element, changed, this.#watching.signal);
    this.#update();
  }

  /** Runs a call of the host's script on the latest attributes, and then sends its events. */
  act<Value>(call: (activity: Activity | undefined) => Value): Value {
    this.#update();
    const value = call(this.machine.state.kind === "open" ? this.machine.activity : undefined);
    this.#dispatch();
    return value;
  }

  destroy(): void {
    this.#life.abort();
    this.#watching?.abort();
    this.machine.stop();
    render(null, this.root);
  }

  /** Events wait until the work in hand is done, since a listener may change anything. */
  readonly #emit: Outlet["emit"] = (type, detail) => {
    if (type === "hive-warning") {
      console.warn(`<hive-board> ${(detail as WarningDetail).message}`, this.element);
    }
    this.#events.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    queueMicrotask(() => this.#dispatch());
  };

  #dispatch(): void {
    if (this.#dispatching) return;
    this.#dispatching = true;
    for (let event = this.#events.shift(); event; event = this.#events.shift()) {
      this.element.dispatchEvent(event);
    }
    this.#dispatching = false;
  }

  #update(): void {
    if (this.#life.signal.aborted || !this.element.isConnected) return;
    this.machine.configure(attributesOf(this.element));
    if (this.#look !== this.#readLook(this.machine.state)) this.#render(this.machine.state);
  }

  #readLook(state: State): { key: string; surroundings: Surroundings } {
    const surroundings = surroundingsOf(this.element, state.kind === "open" ? state : undefined);
    const spoken = hasLanguage(surroundings.locale.language);
    const faults = wordingsOf(this.element).map((it) => it.faults.map(({ message }) => message));
    const key = JSON.stringify([surroundings, faults, spoken]);
    const look = { key: key + canvasColors(this.element), surroundings };
    return look.key === this.#look?.key ? this.#look : look;
  }

  #render(state: State): void {
    const { element, machine } = this;
    this.#look = this.#readLook(state);
    const { surroundings } = this.#look;
    const { language } = surroundings.locale;
    // An open board goes on in English until its new language arrives.
    if (!hasLanguage(language)) loadLanguage(language).then(() => this.#update(), console.warn);
    for (const { faults, waits } of wordingsOf(element)) {
      faults.forEach(machine.warn);
      if (waits) loadParser().then(() => this.#update(), console.warn);
    }
    render(
      <Frame
        state={state}
        attributes={attributesOf(element)}
        surroundings={surroundings}
        picked={machine.picked > 0}
        onPick={(game) => this.#pick(game)}
        emit={this.#emit}
      />,
      this.root,
    );
  }

  /** The keyboard's focus follows, since the button that had it has gone. */
  #pick(game: number): void {
    const left = this.machine.picked;
    this.machine.pick(game);
    const next = game ? ".to-list" : `li:nth-child(${left}) button`;
    this.root.querySelector<HTMLElement>(next)?.focus();
  }
}
