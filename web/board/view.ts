import {
  blend,
  type Camera,
  fitCamera,
  middleOf,
  reveal,
  shows,
  transform,
  type Viewport,
} from "./camera.ts";
import { ORIGIN, SIXTH } from "./geometry.ts";
import { ease, progressOf } from "./motion.ts";
import type { Insets } from "./options.ts";
import type { Cell, Point } from "./scene.ts";

const GLIDE_MS = 380;

/** Decides where the camera is: fitted to the hive, or where the user put it. */
export class View {
  camera: Camera = { x: 0, y: 0, size: 40, angle: 0 };
  viewport: Viewport = { width: 0, height: 0 };
  /** The cells that the automatic fit shows. */
  cells: readonly Cell[] = [ORIGIN];
  /** The cells with tiles, and the edges where cards lie, which must not hide them. */
  hive: readonly Cell[] = [];
  covered: Insets = {};
  maxTileSize?: number;
  fitted = true;
  /** The angle of the orientation, and the sixths of a turn that the user has added. */
  baseAngle = 0;
  sixths = 0;
  #goal?: Camera;
  #glide?: { from: Camera; start: number };

  /** The angle at which the camera comes to rest. */
  get angle(): number {
    return this.baseAngle + this.sixths * SIXTH;
  }

  /** Whether the camera has yet to reach its goal. */
  get unsettled(): boolean {
    return this.#goal !== undefined;
  }

  /** Sets a new goal after any change. `keep` is a cell that must end up in view. */
  aim(keep?: Cell, zoom = 1): void {
    const { viewport, angle } = this;
    const now = this.#goal ?? this.camera;
    const middle = middleOf(viewport);
    let goal = this.fitted
      ? this.#fit()
      : transform(now, viewport, middle, middle, zoom, angle - now.angle);
    if (keep && !this.fitted) goal = reveal(goal, viewport, keep);
    const axes = ["x", "y", "size", "angle"] as const;
    if (axes.every((axis) => Math.abs(goal[axis] - now[axis]) < 1e-6)) return;
    this.#goal = goal;
    this.#glide = undefined;
  }

  /** Whether the cells will be in sight where the camera comes to rest. */
  shows(cells: readonly Cell[]): boolean {
    return shows(this.#goal ?? this.camera, { ...this.viewport, insets: {} }, cells);
  }

  /** The table makes way for a card only if it would otherwise lie on a tile. */
  #fit(): Camera {
    const { cells, viewport, angle, maxTileSize } = this;
    const usual = fitCamera(cells, viewport, angle, maxTileSize);
    const { bottom } = this.covered;
    // A tile's side and shadow hang below its face.
    const insets = { ...this.covered, bottom: bottom && bottom + usual.size * 0.3 };
    const uncovered = { ...viewport, insets };
    return shows(usual, uncovered, this.hive)
      ? usual
      : fitCamera(cells, uncovered, angle, maxTileSize);
  }

  /** The user moves the table by hand. */
  drag(from: Point, to: Point, zoom: number, turn: number): void {
    this.fitted = false;
    this.camera = transform(this.camera, this.viewport, from, to, zoom, turn);
    // The hand overrules a glide, but a turn is still completed afterwards.
    const { camera, angle } = this;
    this.#goal = Math.abs(camera.angle - angle) > 1e-6 ? { ...camera, angle } : undefined;
    this.#glide = undefined;
  }

  /** Ends a twist at the nearest sixth of a turn. */
  snap(): void {
    this.sixths = Math.round((this.camera.angle - this.baseAngle) / SIXTH);
    this.aim();
  }

  /** Stops where it is, keeping the goal for later. */
  hold(): void {
    this.#glide = undefined;
  }

  jump(): void {
    this.camera = this.#goal ?? this.camera;
    this.#goal = this.#glide = undefined;
  }

  advance(now: number): void {
    if (!this.#goal) return;
    // A frame's head start keeps the camera moving when the goal changes every frame.
    this.#glide ??= { from: this.camera, start: now - 16 };
    const progress = progressOf(this.#glide.start, GLIDE_MS, now);
    if (progress < 1) this.camera = blend(this.#glide.from, this.#goal, ease(progress));
    else this.jump();
  }
}
