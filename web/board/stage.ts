import { type Aim, aimOf } from "./aim.ts";
import { type Camera, pick, toScreen } from "./camera.ts";
import { Floater, type Placement } from "./floater.ts";
import { between, centerOf, liftOf, mix, Stacks, sameCell, scaleOf } from "./geometry.ts";
import { Guides } from "./guides.ts";
import { whenPixelsAreLost } from "./lost-pixels.ts";
import { ease, progressOf, routeOf } from "./motion.ts";
import type { Appearance } from "./options.ts";
import { Picture } from "./picture.ts";
import { type Overlay, paintedParts } from "./render.ts";
import type { Cell, Motion, Piece, Point, Scene, Tile } from "./scene.ts";
import { FORCED_COLORS, MORE_CONTRAST, readTheme, type Theme } from "./theme.ts";
import { View } from "./view.ts";

/** The one tile that is on its way somewhere. */
interface Flight {
  piece: string;
  start: number;
  duration: number;
  /** A drop goes on settling whatever scene comes next. */
  dropped?: boolean;
  placeAt(progress: number): Placement;
}

/** A dragged tile is this much larger than one on the table. */
const HELD_SCALE = 1.12;
const KEYFRAME_MS = 16;

/** The canvas and its frames: it draws when something has changed, and only while on screen. */
export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly view = new View();
  /** The keyboard's cursor and the arrow being drawn. */
  readonly overlay: Pick<Overlay, "cursor" | "sketch"> = {};
  hovered: Cell | null = null;
  scene: Scene = { tiles: [] };
  held?: Piece;
  #appearance: Appearance = {};
  #theme?: Theme;
  readonly #picture = new Picture(this.canvas);
  readonly #floater: Floater;
  readonly #guides: Guides;
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #flight?: Flight;
  #heldAt: Point = { x: 0, y: 0 };
  #visible: boolean;
  #stale = true;
  #parts = "";
  #frame = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #lastCamera?: Camera;
  #lastBox?: DOMRect;

  constructor(
    readonly host: HTMLElement,
    private readonly underFinger: () => boolean,
    private readonly signal: AbortSignal,
  ) {
    const { canvas } = this;
    // With its size contained, the canvas's pixels cannot feed back into the layout.
    Object.assign(canvas.style, { display: "block", width: "100%", height: "100%" });
    canvas.style.willChange = "transform";
    Object.assign(canvas.style, { contain: "size", outlineOffset: "-3px", userSelect: "none" });
    canvas.style.setProperty("-webkit-tap-highlight-color", "transparent");
    host.style.overflow = "clip";
    host.append(canvas);
    this.#guides = new Guides(host);
    this.#floater = new Floater(host);

    // The observer first reports after a frame, by when every board of a page would have painted.
    const { top, bottom } = host.getBoundingClientRect();
    this.#visible = bottom >= 0 && top <= innerHeight;
    const resizes = new ResizeObserver(() => {
      this.measure();
      this.#stale = true;
      this.#draw();
    });
    const sightings = new IntersectionObserver((entries) => {
      this.#visible = entries.at(-1)?.isIntersecting ?? true;
      if (!this.#visible) this.#land();
      this.invalidate();
    });
    resizes.observe(host);
    sightings.observe(host);
    for (const query of [FORCED_COLORS, MORE_CONTRAST, "(prefers-color-scheme: dark)"]) {
      matchMedia(query).addEventListener("change", () => this.restyle(), { signal });
    }
    // The query changes once the page has the paper's width, but not every browser waits for it.
    addEventListener("beforeprint", () => this.#paintForPrint(), { signal });
    matchMedia("print").addEventListener("change", () => this.#paintForPrint(), { signal });
    this.#watchRatio();
    const stopRepainting = whenPixelsAreLost(() => this.invalidate());
    signal.addEventListener("abort", () => {
      stopRepainting();
      resizes.disconnect();
      sightings.disconnect();
      cancelAnimationFrame(this.#frame);
      clearTimeout(this.#timer);
      this.#floater.hide();
      this.#guides.remove();
      canvas.remove();
      this.#picture.discard();
    });
  }

  get animating(): boolean {
    return this.#visible && (this.#flight !== undefined || this.view.unsettled);
  }

  measure(): void {
    const { view } = this;
    this.#lastBox = undefined;
    const { offsetWidth: width, offsetHeight: height } = this.host;
    if (width === view.viewport.width && height === view.viewport.height) return;
    view.viewport = { ...view.viewport, width, height };
    view.aim();
    if (!this.underFinger()) view.jump();
  }

  restyle(appearance = this.#appearance): void {
    this.#appearance = appearance;
    this.#theme = undefined;
    this.invalidate();
  }

  invalidate(): void {
    this.#stale = true;
    this.requestFrame();
  }

  /** Enough when only the camera or the fingers have changed. */
  requestFrame(): void {
    if (!this.#visible) this.view.jump();
    if (this.#frame || !this.#visible || this.signal.aborted) return;
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  cellAt(point: Point): Cell {
    return pick(this.view.camera, this.view.viewport, this.scene.tiles, point);
  }

  /** The cell that a finger at this point means. */
  aimAt(point: Point): Aim {
    const { tiles, targets = [], movable = [] } = this.scene;
    const stacks = Stacks.of(tiles);
    return aimOf(point, this.cellAt(point), {
      targets: targets.map((target) => target.cell),
      tiles: tiles
        .filter((tile) => !this.held && movable.includes(tile.piece))
        .map((tile) => tile.cell),
      pointOf: (cell) => this.#pointAbove(centerOf(cell), liftOf(stacks.top(cell)?.level ?? 0)),
    });
  }

  /** Points are measured on the host, which stays put while the canvas follows the camera. */
  toClient({ x, y }: Point): Point {
    const box = this.#box();
    const zoom = box.width / this.view.viewport.width || 1;
    return { x: box.left + x * zoom, y: box.top + y * zoom };
  }

  fromClient({ x, y }: Point): Point {
    const box = this.#box();
    const zoom = box.width / this.view.viewport.width || 1;
    return { x: (x - box.left) / zoom, y: (y - box.top) / zoom };
  }

  /** Measuring costs more than the rest of a drag's frame, and a drag does not move the host. */
  #box(): DOMRect {
    if (!this.held || !this.#lastBox) this.#lastBox = this.host.getBoundingClientRect();
    return this.#lastBox;
  }

  clientPointOf(cell: Cell, level = 0): Point {
    return this.toClient(this.#pointAbove(centerOf(cell), liftOf(level)));
  }

  #pointAbove(point: Point, height: number): Point {
    const { camera, viewport } = this.view;
    const { x, y } = toScreen(camera, viewport, point);
    return { x, y: y - height * camera.size };
  }

  show(scene: Scene, motion?: Motion | null): void {
    const before = this.scene;
    this.scene = scene;
    const parts = this.#parts;
    this.#parts = paintedParts(scene);
    if (!motion && before.tiles === scene.tiles && parts === this.#parts) {
      this.requestFrame();
      return;
    }
    const layout = ({ tiles }: Scene): string =>
      `${tiles.map(({ piece, cell, level }) => [piece, cell.q, cell.r, level])}`;
    const flight = this.#flight;
    const settling =
      flight?.dropped && (!motion || (motion.piece === flight.piece && !motion.reverse));
    if (!settling && (motion || layout(before) !== layout(scene))) {
      this.#land();
      if (motion && this.#visible && !this.#calm.matches && !this.held)
        this.#launch(motion, before);
    }
    const fell = motion && scene.marks?.some((mark) => mark.kind === "surrounded");
    if (fell && !this.#calm.matches) this.#guides.closeRing(this.#flight?.duration ?? 0);
    this.invalidate();
  }

  hover(cell: Cell | null): void {
    this.hovered = cell;
    const target = this.scene.targets?.find((each) => sameCell(each.cell, cell));
    this.#guides.light(target, this.scene);
  }

  pickUp(piece: Piece): void {
    this.#land();
    this.held = piece;
    this.#lift(piece);
    this.invalidate();
  }

  carry(point: Point): void {
    this.#heldAt = this.toClient(point);
    this.#floater.moveTo({ ...this.#heldAt, size: this.view.camera.size * HELD_SCALE });
  }

  /** Lets the held tile settle wherever the scene has it by then. */
  release(): void {
    const { held } = this;
    this.held = undefined;
    if (held && !this.#calm.matches) {
      this.#flight = { ...this.#float(held.piece, this.#heldAt, 150), dropped: true };
    } else this.#land();
    this.invalidate();
  }

  #launch({ piece, path, reverse, from }: Motion, before: Scene): void {
    const find = ({ tiles }: Scene): Tile | undefined => tiles.find((tile) => tile.piece === piece);
    const tile = find(this.scene);
    const removed = !tile && reverse && find(before);
    if (removed && from) {
      this.#lift(removed);
      this.#flight = this.#float(piece, this.clientPointOf(removed.cell), 260, from);
    } else if (tile && from && path.cells.length === 1) {
      this.#lift(tile);
      this.#flight = this.#float(piece, from, 320);
    } else if (tile && path.cells.length) {
      const cells = reverse ? [...path.cells].reverse() : path.cells;
      const others = new Stacks(this.scene.tiles.filter((other) => other !== tile));
      const { duration, at } = routeOf({ ...path, cells }, others);
      const placeAt = (progress: number): Placement => {
        const { level, air, ...point } = at(progress);
        const size = this.view.camera.size * scaleOf(level) * (1 + air * 0.12);
        return { ...this.#pointAbove(point, liftOf(level) + air), size };
      };
      this.#lift(tile, true);
      this.#flight = { piece, start: performance.now(), duration, placeAt };
    }
    if (this.#flight) this.#floater.moveTo(this.#flight.placeAt(0));
  }

  /** From a client point to the piece's place; or, if it has none, fading away towards `exit`. */
  #float(piece: string, from: Point, duration: number, exit = from): Flight {
    const placeAt = (progress: number): Placement => {
      const tile = this.scene.tiles.find((each) => each.piece === piece);
      const to = tile ? this.clientPointOf(tile.cell, tile.level) : exit;
      const t = ease(progress);
      const size = this.view.camera.size * mix(HELD_SCALE, scaleOf(tile?.level ?? 0), t);
      return { ...between(from, to, t), size, opacity: tile ? 1 : 1 - t * t };
    };
    return { piece, start: performance.now(), duration, placeAt };
  }

  #lift(piece: Piece, onTable = false): void {
    const { size, angle } = this.view.camera;
    this.#floater.paint(piece, this.scene.dots, this.#currentTheme(), size * HELD_SCALE, angle);
    this.#floater.show(onTable);
  }

  #land(): void {
    if (this.#flight) this.#stale = true;
    this.#flight = undefined;
    if (!this.held) this.#floater.hide();
  }

  #currentTheme(): Theme {
    this.#theme ??= readTheme(this.canvas, this.#appearance);
    return this.#theme;
  }

  #watchRatio(): void {
    const changed = (): void => {
      this.#watchRatio();
      this.invalidate();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { signal: this.signal, once: true });
  }

  /** Paper shows every board, on screen or not, and gives no frame to paint in. */
  #paintForPrint(): void {
    this.measure();
    this.view.jump();
    this.#land();
    this.#stale = true;
    this.#present(false, false);
  }

  #draw(): void {
    const { view } = this;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;
    const now = performance.now();
    const wasGliding = view.unsettled;
    const waiting = this.underFinger();
    if (waiting) view.hold();
    else if (this.#calm.matches) view.jump();
    else view.advance(now);

    const progress = this.#flight ? progressOf(this.#flight.start, this.#flight.duration, now) : 1;
    if (progress === 1) this.#land();
    const flight = this.#flight;
    if (flight) this.#floater.moveTo(flight.placeAt(progress));
    if (!this.#visible) return;
    const still = !view.unsettled && view.camera === this.#lastCamera;
    this.#present(view.unsettled || waiting, wasGliding && !view.unsettled);

    if (flight && still) this.#finishUnattended(flight, progress);
    else if (flight || (view.unsettled && !waiting)) this.requestFrame();
    // Look again soon: to sharpen, or in case the finger turns out to be a palm.
    else if (this.#stale || view.unsettled || this.#picture.camera !== view.camera)
      this.#timer = setTimeout(() => this.requestFrame(), 120);
  }

  /** Under a camera at rest, the rest of a flight is known, and needs no frames of ours. */
  #finishUnattended({ duration, placeAt }: Flight, progress: number): void {
    const left = duration * (1 - progress);
    const steps = Math.ceil(left / KEYFRAME_MS);
    const places = Array.from({ length: steps + 1 }, (_, step) =>
      placeAt(mix(progress, 1, step / steps)),
    );
    this.#floater.glide(places, left);
    this.#timer = setTimeout(() => this.requestFrame(), left);
  }

  /** Brings the canvas up to date, painting only if it must. */
  #present(underWay: boolean, arrived: boolean): void {
    const { scene, held } = this;
    const { camera, viewport } = this.view;
    const picture = this.#picture;
    const last = this.#lastCamera ?? camera;
    this.#lastCamera = camera;
    const follows = underWay && camera !== last && picture.canFollow(camera, viewport, scene);
    const wanted = (follows && picture.camera) || camera;
    if (this.#stale || wanted !== picture.camera) {
      const zooming = !follows && !arrived && camera.size !== last.size;
      // A zooming frame is soft, so a sharp one must follow.
      this.#stale = zooming;
      const view = { ...viewport, camera: wanted, zooming, theme: this.#currentTheme() };
      const away = (held ?? this.#flight)?.piece;
      picture.paint(view, scene, { ...this.overlay, away, trace: !!held });
    }
    picture.follow(camera, viewport);
    this.#guides.show(scene, camera, viewport, this.#currentTheme());
    this.hover(this.hovered);
  }
}
