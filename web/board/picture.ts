import { type Camera, toScreen, type Viewport } from "./camera.ts";
import { centerOf } from "./geometry.ts";
import { reportLostPixels } from "./lost-pixels.ts";
import { type Overlay, render } from "./render.ts";
import type { Scene } from "./scene.ts";
import type { Theme } from "./theme.ts";

/** Stretched further than this, a picture looks blurred. */
const MAX_STRETCH = 1.5;

/**
 * What is painted on the canvas. While the camera moves, the browser slides and stretches the
 * picture, at a fraction of the cost of painting it again.
 */
export class Picture {
  /** The camera that it was painted for. */
  camera?: Camera;
  /** Without a GPU, Chromium copies a 2D canvas in the page on every frame, changed or not. */
  readonly #easel = new OffscreenCanvas(1, 1);

  constructor(private readonly canvas: HTMLCanvasElement) {
    for (const each of [canvas, this.#easel]) {
      each.addEventListener("contextrestored", reportLostPixels);
    }
  }

  /** Whether it has the whole scene in it, and could pass for the view from `camera`. */
  canFollow(camera: Camera, viewport: Viewport, { tiles, targets = [] }: Scene): boolean {
    const painted = this.camera;
    if (painted?.angle !== camera.angle || camera.size > painted.size * MAX_STRETCH) return false;
    const { width, height } = viewport;
    const margin = painted.size * 0.8;
    return [...tiles, ...targets].every(({ cell }) => {
      const { x, y } = toScreen(painted, viewport, centerOf(cell));
      return Math.min(x, y, width - x, height - y) >= margin;
    });
  }

  follow(camera: Camera, viewport: Viewport): void {
    const painted = this.camera ?? camera;
    const { x, y } = toScreen(camera, viewport, painted);
    const shift = `translate(${x - viewport.width / 2}px,${y - viewport.height / 2}px)`;
    this.canvas.style.transform =
      painted === camera ? "" : `${shift} scale(${camera.size / painted.size})`;
  }

  paint(
    view: Viewport & { camera: Camera; theme: Theme; zooming: boolean },
    scene: Scene,
    overlay: Overlay,
  ): void {
    const ratio = devicePixelRatio;
    const width = Math.round(view.width * ratio);
    const height = Math.round(view.height * ratio);
    const easel = this.#easel;
    const ctx = easel.getContext("2d");
    this.camera = view.camera;
    if (!ctx || !width || !height) return;
    if (easel.width !== width || easel.height !== height) {
      for (const each of [easel, this.canvas]) Object.assign(each, { width, height });
    }
    render({ ...view, ctx, ratio }, scene, overlay);
    this.#show(easel.transferToImageBitmap());
  }

  /** Frees the pixels at once: iOS allows a page only so many. */
  discard(): void {
    this.#easel.width = 0;
    this.#show(null);
  }

  #show(bitmap: ImageBitmap | null): void {
    this.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  }
}
