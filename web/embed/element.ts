import type { GameState, Move, MoveInput, PlayResult } from "../api/types.ts";
import { legalMoves, stateOf, writeRecord } from "../game/public.ts";
import { type Activity, locked } from "./activity.ts";
import { Controller } from "./controller.tsx";
import css from "./embed.css?inline";
import { localeOf } from "./host.ts";
import { ATTRIBUTES } from "./options.ts";
import type { HiveBoardAttributes, HiveBoardElement } from "./types.ts";

type Methods = Omit<HiveBoardElement, keyof HiveBoardAttributes>;

/** The class is made on demand, so that a server that renders pages can import this module. */
export function defineElement(name: string): void {
  // A constructed sheet needs no `style-src` of the host, and every board shares it.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);

  class HiveBoard extends HTMLElement implements Methods {
    readonly #root = this.attachShadow({ mode: "open" });
    #controller?: Controller;

    connectedCallback(): void {
      this.#adoptEarlyProperties();
      this.#root.adoptedStyleSheets = [sheet];
      this.#controller ??= new Controller(this, this.#root);
      this.#controller.placed();
    }

    disconnectedCallback(): void {
      // A move within the page is a removal that an insertion follows at once.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#controller?.destroy();
        this.#controller = undefined;
      });
    }

    get state(): GameState | undefined {
      return this.#act((activity) => activity && stateOf(activity.session));
    }

    legalMoves(): Move[] {
      return this.#act((game) => (game ? legalMoves(game.session, game.notation) : []));
    }

    play(move: MoveInput): PlayResult {
      return this.#act((activity) => activity?.play(move) ?? locked(localeOf(this)));
    }

    undo(): void {
      this.#act((activity) => activity?.undo());
    }

    reset(): void {
      this.#act((activity) => (activity ? activity.reset() : this.#controller?.restart()));
    }

    write(notation = "pgn"): string {
      return this.#act((activity) => (activity ? writeRecord(activity.session, notation) : ""));
    }

    #act<Value>(call: (activity: Activity | undefined) => Value): Value {
      return this.#controller ? this.#controller.act(call) : call(undefined);
    }

    /** A property set before the element was defined would hide the accessor for ever. */
    #adoptEarlyProperties(): void {
      for (const attribute of ATTRIBUTES.filter((each) => Object.hasOwn(this, each))) {
        const value: unknown = Reflect.get(this, attribute);
        Reflect.deleteProperty(this, attribute);
        Reflect.set(this, attribute, value);
      }
    }
  }

  for (const attribute of ATTRIBUTES) {
    Object.defineProperty(HiveBoard.prototype, attribute, {
      get(this: HTMLElement): string {
        return this.getAttribute(attribute) ?? "";
      },
      set(this: HTMLElement, value: unknown) {
        if (value === undefined || value === null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, String(value));
      },
    });
  }
  customElements.define(name, HiveBoard);
}
