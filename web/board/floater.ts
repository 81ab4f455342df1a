import type { Face, Point } from "./scene.ts";
import { DROP } from "./sprites.ts";
import { paintThemedTile, TILE_BOX } from "./still.ts";
import type { Theme } from "./theme.ts";

/** A moving tile. It has a canvas of its own, so that the table need not be painted again. */
export class Floater {
  readonly #canvas = document.createElement("canvas");
  #side = 0;

  constructor(private readonly host: HTMLElement) {
    this.#canvas.ariaHidden = "true";
    Object.assign(this.#canvas.style, {
      inset: "0 auto auto 0",
      margin: "0",
      padding: "0",
      border: "0",
      background: "none",
      pointerEvents: "none",
      willChange: "transform",
    });
  }

  /** `size` is CSS pixels to a table unit. */
  paint(face: Face, dots: boolean | undefined, theme: Theme, size: number, angle: number): void {
    const canvas = this.#canvas;
    this.#side = Math.ceil(size * TILE_BOX);
    paintThemedTile(canvas, face, { size: this.#side, dots }, theme, angle);
    canvas.style.width = canvas.style.height = `${this.#side}px`;
  }

  /** On the table, points are the host's. Off it they are client points, and nothing clips it. */
  show(onTable: boolean): void {
    const canvas = this.#canvas;
    if (!this.host.isConnected) return;
    canvas.popover = onTable ? null : "manual";
    canvas.style.position = onTable ? "absolute" : "fixed";
    canvas.style.zIndex = onTable ? "" : "1000";
    this.host.append(canvas);
    if (!onTable) canvas.showPopover?.();
  }

  /** Puts the middle of the tile's face at a point. */
  moveTo({ x, y }: Point, size: number, opacity = 1): void {
    const half = this.#side / 2;
    const scale = (size * TILE_BOX) / this.#side;
    const top = y - half + DROP * size;
    this.#canvas.style.transform = `translate(${x - half}px,${top}px) scale(${scale})`;
    this.#canvas.style.opacity = `${opacity}`;
  }

  hide(): void {
    this.#canvas.remove();
  }
}
