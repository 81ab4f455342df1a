import type { Camera } from "./camera.ts";
import { ORIGIN, Stacks } from "./geometry.ts";
import { Painter } from "./painter.ts";
import type { Point } from "./scene.ts";
import { prepare, TILE_BOX } from "./still.ts";
import type { Hue, Theme } from "./theme.ts";

/** Lights the destination under the pointer, on its own canvas so that the table is not repainted. */
export class Highlight {
  readonly #canvas = document.createElement("canvas");
  #painted = "";

  constructor(private readonly host: HTMLElement) {
    this.#canvas.setAttribute("aria-hidden", "true");
    Object.assign(this.#canvas.style, {
      position: "absolute",
      inset: "0 auto auto 0",
      pointerEvents: "none",
      willChange: "transform, opacity",
    });
  }

  show({ x, y }: Point, { size, angle }: Camera, hue: Hue, theme: Theme): void {
    const canvas = this.#canvas;
    const side = Math.ceil(size * TILE_BOX);
    const look = `${size} ${angle} ${theme[hue]}`;
    const surface = look !== this.#painted && prepare(canvas, side, side, theme);
    if (surface) {
      const painter = new Painter(
        { ...surface, camera: { x: 0, y: 0, size, angle } },
        new Stacks([]),
      );
      painter.hex(painter.top(ORIGIN), { hue, alpha: 0.27 }, 0.9);
      painter.hex(painter.top(ORIGIN), { hue, width: 0.1 }, 0.9);
      canvas.style.width = canvas.style.height = `${side}px`;
      this.#painted = look;
    }
    if (!canvas.isConnected) this.host.append(canvas);
    canvas.style.transform = `translate(${x - side / 2}px,${y - side / 2}px)`;
    canvas.style.opacity = "1";
  }

  hide(): void {
    this.#canvas.style.opacity = "0";
  }

  remove(): void {
    this.#canvas.remove();
  }
}
