import { clamp } from "./geometry.ts";
import type { BoardOptions } from "./options.ts";
import type { Intent, Pointers, Sample } from "./pointers.ts";
import type { Point } from "./scene.ts";

export interface InputTarget {
  options(): BoardOptions;
  fromClient(point: Point): Point;
  /** What a press of the main button at this canvas point would start. */
  intentAt(point: Point): Intent;
  /** A pointer went down, or came up. */
  pressed(): void;
  hover(point: Point | null): void;
  zoomAt(point: Point, factor: number): void;
  /** Returns whether the key was used. */
  key(key: string): boolean;
  focus(byKeyboard: boolean): void;
}

/** Feeds the DOM's events to the pointer state machine and the board, until `signal` aborts. */
export class Input {
  readonly #down = new Set<number>();
  #following?: AbortController;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly pointers: Pointers,
    private readonly target: InputTarget,
    signal: AbortSignal,
  ) {
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      handle: (event: HTMLElementEventMap[K], options: BoardOptions) => void,
    ): void => {
      const listener = (event: HTMLElementEventMap[K]): void => {
        if (target.options().interactive !== false) handle(event, target.options());
      };
      canvas.addEventListener(type, listener, { signal, passive: false });
    };

    on("pointerdown", (event, { annotating, guest }) => {
      const draws = event.button === 2 ? !guest : annotating;
      if (event.button !== 0 && !draws) return;
      this.press(event, draws ? { kind: "draw" } : target.intentAt(this.#sample(event)));
    });
    on("pointermove", (event) => {
      if (event.pointerType !== "touch" && !event.buttons) target.hover(this.#sample(event));
    });
    on("pointerleave", (event) => event.buttons || target.hover(null));
    on("contextmenu", (event, { guest }) => guest || event.preventDefault());
    // The browser then makes no click, fling or menu of the touch, which also saves its hit tests.
    // A guest lets touches scroll the page, except the one that has just pressed a tile.
    on("touchstart", (event, { guest }) => {
      if (!event.cancelable || (guest && !pointers.holdsTile())) return;
      event.preventDefault();
      const { activeElement } = canvas.getRootNode() as Document | ShadowRoot;
      // The tap would have put the keyboard away.
      if (activeElement?.matches("input, textarea")) (activeElement as HTMLElement).blur();
    });
    on("wheel", (event, { guest }) => {
      if (guest) return;
      event.preventDefault();
      // A touchpad's pinch arrives as small steps with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      target.zoomAt(this.#sample(event), Math.exp(clamp(-pixels, -150, 150) * 0.0018));
    });
    on("keydown", (event) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!modified && target.key(event.key)) event.preventDefault();
    });
    on("focus", () => target.focus(canvas.matches(":focus-visible")));
    on("blur", () => target.focus(false));
    signal.addEventListener("abort", () => this.#following?.abort());
  }

  /** Follows a pointer anywhere in the window, for as long as it is down. */
  press(event: PointerEvent, intent: Intent): void {
    this.#down.add(event.pointerId);
    this.pointers.down(this.#sample(event), intent);
    this.target.pressed();
    if (this.#following) return;
    this.#following = new AbortController();
    const options = { signal: this.#following.signal, capture: true };
    const release = (id?: number): void => {
      this.pointers.cancel(id);
      if (id === undefined) this.#down.clear();
      else this.#down.delete(id);
      this.target.pressed();
      if (this.#down.size) return;
      this.#following?.abort();
      this.#following = undefined;
    };
    const finish = (up: PointerEvent): void => {
      this.pointers.up(this.#sample(up));
      release(up.pointerId);
    };
    addEventListener("pointermove", (move) => this.pointers.move(this.#sample(move)), options);
    if (event.pointerType === "touch" && intent.kind === "carry" && intent.fromHand) {
      // A hand's button needs its click, so its touch is claimed only once it lasts or moves.
      // Chromium would take a quick drag for a fling, and a long press for a menu.
      const claim = (later: Event): void => {
        if (later.cancelable && this.pointers.holdsTile()) later.preventDefault();
      };
      addEventListener("touchmove", claim, { ...options, passive: false });
      addEventListener("contextmenu", claim, options);
    }
    addEventListener("pointerup", finish, options);
    addEventListener("pointercancel", ({ pointerId }) => release(pointerId), options);
    addEventListener("blur", (blur) => blur.target === window && release(), options);
  }

  #sample(event: MouseEvent & Partial<PointerEvent>): Sample {
    const { pointerId = 0, width = 1, height = 1 } = event;
    return {
      id: pointerId,
      ...this.target.fromClient({ x: event.clientX, y: event.clientY }),
      time: event.timeStamp,
      touch: event.pointerType === "touch",
      breadth: Math.max(width, height),
    };
  }
}
