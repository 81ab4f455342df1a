import type { Aim } from "./aim.ts";
import { angleOf, framedCells } from "./camera.ts";
import { stepCursor } from "./cursor.ts";
import { ORIGIN, Stacks, sameCell } from "./geometry.ts";
import { Input } from "./input.ts";
import type { BoardOptions, Gesture, Insets } from "./options.ts";
import { type Intent, type PointerActions, Pointers, type Sample } from "./pointers.ts";
import type { Cell, Motion, Piece, Point, Scene } from "./scene.ts";
import { Stage } from "./stage.ts";

const ARROW_KEYS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];

/** Shows scenes on a canvas that fills `host`, and reports gestures. `host` is positioned. */
export class Board {
  /** Give it a role and an accessible name: the board has no words of its own. */
  readonly canvas: HTMLCanvasElement;
  #options: BoardOptions = {};
  readonly #life = new AbortController();
  readonly #pointers = new Pointers(this.#pointerActions());
  readonly #stage: Stage;
  readonly #input: Input;
  #lastCursor?: Cell;
  #shown = false;
  #reportedAngle = 0;

  constructor(host: HTMLElement, options: BoardOptions = {}) {
    const { signal } = this.#life;
    this.#stage = new Stage(host, () => this.#pointers.busy(performance.now()), signal);
    this.canvas = this.#stage.canvas;
    this.#input = new Input(
      this.canvas,
      this.#pointers,
      {
        options: () => this.#options,
        intentAt: (point) => this.#intentAt(point),
        fromClient: (point) => this.#stage.fromClient(point),
        pressed: () => this.#stage.view.unsettled && this.#stage.requestFrame(),
        hover: (point) => this.#hover(point && this.#stage.cellAt(point)),
        zoomAt: (point, factor) => this.#dragView(point, point, factor, 0),
        key: (key) => this.#useKey(key),
        focus: (byKeyboard) => this.#focus(byKeyboard),
      },
      signal,
    );
    this.configure(options);
  }

  /** What was last shown. */
  get scene(): Scene {
    return this.#stage.scene;
  }

  /** Whether a tile or the view is still on its way. */
  get animating(): boolean {
    return this.#stage.animating;
  }

  /** Shows a scene. A moving tile keeps moving as long as the tiles stay the same. */
  show(scene: Scene, motion?: Motion | null): void {
    const stage = this.#stage;
    const { view } = stage;
    const moved = motion?.path.cells.at(motion.reverse ? 0 : -1);
    const { tiles, frame = [], steady } = scene;
    if (!this.#shown || tiles !== stage.scene.tiles || scene.frame !== stage.scene.frame) {
      view.hive = tiles.map((tile) => tile.cell);
      const holds = steady && this.#shown && view.shows([...view.hive, ...frame]);
      if (!holds) view.cells = framedCells(scene);
      if (!this.#shown) stage.measure();
      view.aim(moved);
    }
    if (!this.#shown) view.jump();
    this.#shown = true;
    stage.show(scene, motion);
  }

  /** Changes the options given, and keeps the rest. */
  configure(changes: BoardOptions): void {
    const options = { ...this.#options, ...changes };
    this.#options = options;
    const { view } = this.#stage;
    const interactive = options.interactive !== false;
    this.canvas.style.touchAction = interactive && !options.guest ? "none" : "manipulation";
    if (interactive) this.canvas.tabIndex = 0;
    else {
      this.canvas.removeAttribute("tabindex");
      this.#pointers.cancel();
      this.setCursor(null);
    }
    view.viewport.insets = options.insets;
    view.maxTileSize = options.maxTileSize;
    view.baseAngle = angleOf(options.orientation);
    view.aim();
    this.#stage.restyle(options);
    this.#reportTurn();
  }

  /**
   * Says how far cards reach in from the edges, so that the fit keeps the tiles clear of them.
   * Between a move's two taps, only an `urgent` card may move the table.
   */
  cover(insets: Insets, urgent: boolean): void {
    const { view, scene } = this.#stage;
    view.covered = insets;
    if (scene.selected && !urgent) return;
    view.aim();
    if (view.unsettled) this.#stage.requestFrame();
  }

  /** Fits the hive, and goes on fitting it until the user pans or zooms. */
  fit(): void {
    this.#setFitted(true);
    this.#aim();
  }

  zoomBy(factor: number): void {
    this.#setFitted(false);
    this.#aim(undefined, factor);
  }

  /** Turns the table clockwise. */
  rotateBy(sixths: number): void {
    this.#stage.view.sixths += Math.round(sixths);
    this.#aim();
    this.#reportTurn();
  }

  /** The client point of a cell's middle, as it is drawn now. */
  pointOf(cell: Cell): Point {
    return this.#stage.clientPointOf(cell);
  }

  /** The cell at a client point, or null outside the canvas. */
  cellAt(x: number, y: number): Cell | null {
    const box = this.#stage.host.getBoundingClientRect();
    if (x < box.left || x >= box.right || y < box.top || y >= box.bottom) return null;
    return this.#stage.cellAt(this.#stage.fromClient({ x, y }));
  }

  /**
   * Call on `pointerdown` of a hand's button, which needs `touch-action: none`. If the pointer
   * moves, "dragStart" and "drop" follow. If not, nothing does, and the button gets its click.
   */
  dragFromHand(event: PointerEvent, piece: Piece): void {
    if (event.button !== 0 || this.#options.interactive === false) return;
    this.#input.press(event, { kind: "carry", piece, fromHand: true });
  }

  /** Shows the keyboard's cursor on a cell, or hides it. It reports no gesture. */
  setCursor(cell: Cell | null): void {
    if (!cell && !this.#stage.overlay.cursor) return;
    this.#stage.overlay.cursor = cell;
    this.#lastCursor = cell ?? this.#lastCursor;
    this.#aim(cell ?? undefined);
  }

  /** Reads the `--hive-*` properties again. */
  refreshTheme(): void {
    this.#stage.restyle();
  }

  destroy(): void {
    this.#life.abort();
  }

  #emit(gesture: Gesture): void {
    this.#options.onGesture?.(gesture);
  }

  #reportTurn(): void {
    const { angle } = this.#stage.view;
    if (angle === this.#reportedAngle) return;
    this.#reportedAngle = angle;
    this.#emit({ type: "turn", angle });
  }

  #aim(keep?: Cell, zoom?: number): void {
    this.#stage.view.aim(keep, zoom);
    this.#stage.invalidate();
  }

  #setFitted(fitted: boolean): void {
    if (this.#stage.view.fitted === fitted) return;
    this.#stage.view.fitted = fitted;
    this.#emit({ type: "view", fitted });
  }

  #dragView(from: Point, to: Point, zoom: number, turn: number): void {
    if (this.#options.guest) return;
    this.#setFitted(false);
    this.#stage.view.drag(from, to, zoom, turn);
    this.#stage.requestFrame();
  }

  #intentAt(point: Point): Intent {
    const piece = this.#draggableAt(this.#stage.cellAt(point));
    return piece ? { kind: "carry", piece } : { kind: this.#options.guest ? "tapOnly" : "pan" };
  }

  #draggableAt(cell: Cell): Piece | undefined {
    const { tiles, movable } = this.#stage.scene;
    const { canDrag, guest } = this.#options;
    const tile = Stacks.of(tiles).top(cell);
    return tile && (canDrag?.(tile) ?? (!guest || movable?.includes(tile.piece)))
      ? tile
      : undefined;
  }

  #isTarget(cell?: Cell | null): boolean {
    return !!this.#stage.scene.targets?.some((target) => sameCell(target.cell, cell));
  }

  #hover(cell: Cell | null): void {
    if (sameCell(cell, this.#stage.hovered)) return;
    this.#stage.hover(cell);
    const inviting = cell && (this.#isTarget(cell) || this.#draggableAt(cell));
    this.canvas.style.cursor = inviting || this.#stage.held ? "pointer" : "";
    this.#emit({ type: "hover", cell });
  }

  /** The cell under a carried tile, unless something such as a hand covers the canvas there. */
  #dropCell(at: Point): Cell | null {
    const { x, y } = this.#stage.toClient(at);
    const root = this.canvas.getRootNode() as Document | ShadowRoot;
    return root.elementFromPoint?.(x, y) === this.canvas ? this.#stage.cellAt(at) : null;
  }

  #pointerActions(): PointerActions {
    const aim = (at: Sample): Aim =>
      at.touch ? this.#stage.aimAt(at) : { cell: this.#stage.cellAt(at), imprecise: false };
    return {
      tap: (at) => {
        this.setCursor(null);
        this.#emit({ type: "tap", ...aim(at) });
      },
      pickUp: (piece) => {
        this.#stage.pickUp(piece);
        this.#emit({ type: "dragStart", piece: piece.piece });
      },
      carry: (at) => {
        this.#stage.carry(at);
        this.#hover(this.#stage.cellAt(at));
      },
      drop: (at) => {
        const piece = this.#stage.held?.piece;
        const landing = at && this.#dropCell(at) ? aim(at) : { cell: null, imprecise: false };
        this.#stage.release();
        this.#hover(null);
        if (piece) this.#emit({ type: "drop", piece, ...landing });
      },
      sketch: (from, to) => {
        this.#stage.overlay.sketch = { from: this.#stage.cellAt(from), to: this.#stage.cellAt(to) };
        this.#stage.invalidate();
      },
      endSketch: (at) => {
        const { sketch } = this.#stage.overlay;
        this.#stage.overlay.sketch = null;
        this.#stage.invalidate();
        if (at && sketch) this.#emit({ type: "draw", ...sketch });
      },
      transform: (from, to, zoom, turn) => this.#dragView(from, to, zoom, turn),
      endPinch: () => {
        this.#stage.view.snap();
        this.#stage.invalidate();
        this.#reportTurn();
      },
    };
  }

  #reachableCells(): Cell[] {
    const { scene, view } = this.#stage;
    return [...view.cells, ...(scene.targets ?? []).map((target) => target.cell)];
  }

  /** Where the cursor appears: where it was, or else at the latest action. */
  #cursorHome(): Cell {
    const { targets, lastMove, tiles } = this.#stage.scene;
    const kept = this.#reachableCells().find((cell) => sameCell(cell, this.#lastCursor));
    return kept ?? targets?.[0]?.cell ?? lastMove?.cells.at(-1) ?? tiles[0]?.cell ?? ORIGIN;
  }

  #moveCursor(cell: Cell): void {
    this.setCursor(cell);
    this.#emit({ type: "cursor", cell });
  }

  #focus(byKeyboard: boolean): void {
    const shared = this.#options.arrowKeys === "onceActive";
    // Without a cursor, the browser's own ring shows where the focus is.
    this.canvas.style.outlineStyle = shared && byKeyboard ? "" : "none";
    if (!byKeyboard) this.setCursor(null);
    else if (!shared) this.#moveCursor(this.#stage.overlay.cursor ?? this.#cursorHome());
  }

  #useKey(key: string): boolean {
    const { cursor } = this.#stage.overlay;
    const shared = this.#options.arrowKeys === "onceActive";
    const quarter = ARROW_KEYS.indexOf(key);
    if (quarter >= 0) {
      if (!cursor && shared) return false;
      const { angle } = this.#stage.view;
      const heading = (quarter * Math.PI) / 2;
      this.#moveCursor(
        cursor ? stepCursor(cursor, this.#reachableCells(), heading, angle) : this.#cursorHome(),
      );
    } else if (key === "Enter" || key === " ") {
      if (cursor) this.#emit({ type: "tap", cell: cursor, imprecise: false });
      else this.#moveCursor(this.#cursorHome());
    } else if (key === "+" || key === "=") this.zoomBy(1.25);
    else if (key === "-") this.zoomBy(0.8);
    else if (key === "0") this.fit();
    else {
      // Escape is never consumed: it may also close whatever holds the board.
      if (key !== "Escape") return false;
      this.#pointers.cancel();
      if (shared && !this.#stage.scene.selected) this.setCursor(null);
      this.#emit({ type: "cancel" });
      return false;
    }
    return true;
  }
}
