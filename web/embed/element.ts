import type { Attempt } from "../core/game/types.ts";
import { legalMoves, stateOf, writeRecord } from "../core/public/terms.ts";
import type { GameState, Move, MoveInput, PlayResult } from "../core/public/types.ts";
import { type Activity, locked } from "./activity.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { Controller } from "./controller.tsx";
import { type Cue, watchCues } from "./cues.ts";
import css from "./embed.css?inline";
import { localeOf } from "./host.ts";
import type { HiveBoardAttributes, HiveBoardElement } from "./types.ts";

type Methods = Omit<HiveBoardElement, keyof HiveBoardAttributes>;

const NAME = "hive-board";

/** Those of the boards that are in a page. */
const controllers = new Map<Element, Controller>();

/** For the site's lessons: plays a move on a board, or shows its refusal there. */
export function demonstrate(board: Element, move: Attempt): void {
  controllers.get(board)?.act((activity) => activity?.demonstrate(move));
}

function sendCue(cue: Cue, board: Element | undefined): void {
  const controller = board && controllers.get(board);
  if (!controller)
    return void console.warn("<hive-board> No board is there for this control.", cue);
  controller.act(() => controller.machine.cue(cue));
  board.scrollIntoView({ block: "nearest" });
}

function usesEngine({ machine: { activity } }: Controller): boolean {
  return !!(activity?.attempt ?? activity?.opponent.color.peek());
}

/**
 * Does nothing on a server that renders pages, or where the element exists already.
 * `releaseEngine` is called when a board is removed, and none is left that needs the engine.
 */
export function defineElement(releaseEngine?: () => void): void {
  if (!globalThis.customElements || customElements.get(NAME)) return;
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
      controllers.set(this, this.#controller);
      this.#controller.placed();
    }

    disconnectedCallback(): void {
      // A move within the page is a removal that an insertion follows at once.
      queueMicrotask(() => {
        if (this.isConnected || !this.#controller) return;
        this.#controller.destroy();
        controllers.delete(this);
        this.#controller = undefined;
        if (![...controllers.values()].some(usesEngine)) releaseEngine?.();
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
      this.#act((activity) => (activity ? activity.reset() : this.#controller?.machine.restart()));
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
  customElements.define(NAME, HiveBoard);
  watchCues(sendCue);
}
