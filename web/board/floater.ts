import { ORIGIN, Stacks } from "./geometry.ts";
import { Painter } from "./painter.ts";
import type { Face, Point } from "./scene.ts";
import { DROP } from "./sprites.ts";
import { prepare, TILE_BOX } from "./still.ts";
import type { Theme } from "./theme.ts";

/** The middle of a tile's face, and CSS pixels to a table unit. */
export interface Placement extends Point {
  size: number;
  opacity?: number;
}

/** A moving tile. It has a canvas of its own, so that the table need not be painted again. */
export class Floater {
  readonly #layer = document.createElement("div");
  /** A bare box is restyled in half the time of a popover or a canvas. */
  readonly #mover = this.#layer.appendChild(document.createElement("div"));
  readonly #canvas = this.#mover.appendChild(document.createElement("canvas"));
  #side = 0;
  #glide?: Animation;

  constructor(private readonly host: HTMLElement) {
    this.#layer.setAttribute("aria-hidden", "true");
    this.#layer.style.cssText =
      "inset:0 auto auto 0;margin:0;padding:0;border:0;background:none;overflow:visible;pointer-events:none";
    this.#mover.style.cssText = "display:flex;will-change:transform";
  }

  /** `size` is CSS pixels to a table unit. */
  paint(face: Face, dots: boolean | undefined, theme: Theme, size: number, angle: number): void {
    const canvas = this.#canvas;
    this.#side = Math.ceil(size * TILE_BOX);
    const surface = prepare(canvas, this.#side, this.#side, theme);
    if (!surface) return;
    const camera = { x: 0, y: 0, size: this.#side / TILE_BOX, angle };
    const painter = new Painter({ ...surface, camera }, new Stacks([]));
    painter.tile(painter.shift(painter.top(ORIGIN), 0, -DROP), face, dots);
    canvas.style.width = canvas.style.height = `${this.#side}px`;
  }

  /** On the table, points are the host's. Off it they are client points, and nothing clips it. */
  show(onTable: boolean): void {
    const layer = this.#layer;
    if (!this.host.isConnected) return;
    this.hide();
    layer.popover = onTable ? null : "manual";
    layer.style.position = onTable ? "absolute" : "fixed";
    layer.style.zIndex = onTable ? "" : "1000";
    this.host.append(layer);
    if (!onTable) layer.showPopover?.();
    // This never starts. While it waits, Chromium moves the box without sorting all layers again.
    this.#mover.animate({ transform: ["none", "none"] }, { delay: 1e9, duration: 1 });
  }

  moveTo(place: Placement): void {
    this.#glide?.cancel();
    this.#glide = undefined;
    Object.assign(this.#mover.style, this.#styleAt(place));
  }

  /** Passes through evenly timed places. The compositor does it, with no script on each frame. */
  glide(places: Placement[], duration: number): void {
    const keyframes = places.map((place) => this.#styleAt(place));
    this.#glide = this.#mover.animate(keyframes, { duration, fill: "forwards" });
  }

  hide(): void {
    for (const animation of this.#mover.getAnimations()) animation.cancel();
    this.#layer.remove();
  }

  #styleAt({ x, y, size, opacity = 1 }: Placement): { transform: string; opacity: number } {
    const half = this.#side / 2;
    const scale = (size * TILE_BOX) / this.#side;
    const top = y - half + DROP * size;
    return { transform: `translate(${x - half}px,${top}px) scale(${scale})`, opacity };
  }
}
