import type { Face, Point } from "./scene.ts";
import { DROP } from "./sprites.ts";
import { paintThemedTile, TILE_BOX } from "./still.ts";
import type { Theme } from "./theme.ts";

/** A tile off the table. It has a canvas of its own in the top layer, so nothing clips it. */
export class Floater {
  readonly #canvas = document.createElement("canvas");
  #side = 0;

  constructor(private readonly host: HTMLElement) {
    this.#canvas.popover = "manual";
    this.#canvas.ariaHidden = "true";
    Object.assign(this.#canvas.style, {
      position: "fixed",
      inset: "0 auto auto 0",
      margin: "0",
      padding: "0",
      border: "0",
      background: "none",
      pointerEvents: "none",
      zIndex: "1000",
      willChange: "transform",
    });
  }

  /** `size` is CSS pixels to a table unit. */
  lift(face: Face, dots: boolean | undefined, theme: Theme, size: number, angle: number): void {
    const canvas = this.#canvas;
    this.#side = Math.ceil(size * TILE_BOX);
    paintThemedTile(canvas, face, { size: this.#side, dots }, theme, angle);
    canvas.style.width = canvas.style.height = `${this.#side}px`;
    if (canvas.isConnected || !this.host.isConnected) return;
    this.host.append(canvas);
    canvas.showPopover?.();
  }

  /** Puts the middle of the tile's face at a client point. */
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
