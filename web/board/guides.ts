import type { Camera, Viewport } from "./camera.ts";
import { toScreen } from "./camera.ts";
import {
  between,
  CELL_WIDTH,
  centerOf,
  liftOf,
  rotate,
  SIXTH,
  Stacks,
  scaleOf,
} from "./geometry.ts";
import type { Cell, Point, Scene, Target } from "./scene.ts";
import { FACE_RADIUS } from "./sprites.ts";
import type { Theme } from "./theme.ts";

const SVG = "http://www.w3.org/2000/svg";
const DOT = "m-.17 0a.17.17 0 0 0 .34 0a.17.17 0 0 0-.34 0";
const SIDES = [0, 1, 2, 3, 4, 5];
const CLOSING_MS = 900;

/** An empty cell that the tile reaches by itself. An Ant has dozens. */
export function isPlain({ cell, kind }: Target, stacks: Stacks): boolean {
  return kind !== "throw" && !stacks.top(cell);
}

const polar = (radius: number, angle: number): Point => rotate({ x: radius, y: 0 }, angle);

function hexagonData(radius: number, angle: number): string {
  return roundedData(SIDES.map((side) => polar(radius, angle + (side + 0.5) * SIXTH)));
}

/** The outer edge of a cell's six neighbours. */
function ringData(angle: number): string {
  const corners = SIDES.flatMap((side) => {
    const outward = angle + side * SIXTH;
    const middle = polar(CELL_WIDTH, outward);
    const around = [-1.5, -0.5, 0.5].map((turn) => polar(1, outward + turn * SIXTH));
    return around.map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y }));
  });
  return roundedData(corners);
}

/** A polygon with rounded corners, as path data that starts from the origin of its corners. */
function roundedData(points: Point[]): string {
  const corner = (index: number): Point => points.at(index % points.length) as Point;
  let pen: Point = { x: 0, y: 0 };
  const to = (command: string, ...ends: Point[]): string => {
    const steps = ends.map(({ x, y }) => `${(x - pen.x).toFixed(3)} ${(y - pen.y).toFixed(3)}`);
    pen = ends.at(-1) ?? pen;
    return command + steps.join(" ");
  };
  const corners = points.map(
    (_, index) =>
      to(index ? "l" : "m", between(corner(index), corner(index - 1), 0.12)) +
      to("q", corner(index), between(corner(index), corner(index + 1), 0.12)),
  );
  return `${corners.join("")}z`;
}

/**
 * The selection, its plain destinations and the ring round a fallen Queen. They are vectors over
 * the canvas, so picking a tile repaints nothing, and the browser fills them off the main thread.
 */
export class Guides {
  readonly #svg = document.createElementNS(SVG, "svg");
  readonly #table = this.#svg.appendChild(document.createElementNS(SVG, "g"));
  readonly #cells = this.#path();
  readonly #dots = this.#path();
  readonly #halo = this.#path();
  readonly #selection = this.#path();
  readonly #ring = this.#path();
  #theme?: Theme;

  constructor(host: HTMLElement) {
    this.#svg.setAttribute("aria-hidden", "true");
    Object.assign(this.#svg.style, {
      position: "absolute",
      inset: "0",
      width: "100%",
      height: "100%",
      pointerEvents: "none",
      contain: "strict",
      forcedColorAdjust: "none",
    });
    this.#ring.setAttribute("pathLength", "1");
    host.append(this.#svg);
  }

  show(scene: Scene, camera: Camera, viewport: Viewport, theme: Theme): void {
    if (theme !== this.#theme) this.#restyle(theme);
    const { angle, size } = camera;
    const stacks = new Stacks(scene.tiles);
    const at = (cell: Cell, level = 0): string => {
      const { x, y } = rotate(centerOf(cell), angle);
      return `M${x.toFixed(3)} ${(y - liftOf(level)).toFixed(3)}`;
    };
    const each = (starts: string[], shape: string): string =>
      starts.map((start) => start + shape).join("");

    const plain = scene.targets?.filter((target) => isPlain(target, stacks)) ?? [];
    const middles = plain.map(({ cell }) => at(cell));
    const tile = scene.tiles.find(({ piece }) => piece === scene.selected);
    const outline = tile
      ? at(tile.cell, tile.level) + hexagonData(FACE_RADIUS * scaleOf(tile.level), angle)
      : "";
    const fallen =
      scene.marks?.flatMap((mark) => (mark.kind === "surrounded" ? at(mark.cell) : [])) ?? [];
    const { x, y } = toScreen(camera, viewport, { x: 0, y: 0 });

    change(this.#table, "transform", `translate(${x} ${y})scale(${size})`);
    change(this.#cells, "d", each(middles, hexagonData(FACE_RADIUS * 0.88, angle)));
    change(this.#dots, "d", each(middles, DOT));
    change(this.#halo, "d", outline);
    change(this.#selection, "d", outline);
    change(this.#ring, "d", fallen.length > 0 ? each(fallen, ringData(angle)) : "");
  }

  /** Draws the ring round, once the last tile has had time to land. */
  closeRing(delay: number): void {
    const sweep = { strokeDasharray: ["0 1", "1 0"], opacity: [0, 1, 1, 1] };
    this.#ring.animate(sweep, {
      delay,
      duration: CLOSING_MS,
      easing: "ease-out",
      fill: "backwards",
    });
  }

  remove(): void {
    this.#svg.remove();
  }

  #path(): SVGPathElement {
    return this.#table.appendChild(document.createElementNS(SVG, "path"));
  }

  #restyle(theme: Theme): void {
    this.#theme = theme;
    const { accent, paper, last, contrast } = theme;
    const line = (stroke: string, width: number): object => ({
      stroke,
      strokeWidth: contrast ? width * 1.3 : width,
      strokeLinecap: "round",
    });
    const wash = { fill: accent, fillOpacity: 0.15 };
    Object.assign(this.#cells.style, wash, line(accent, 0.035), {
      strokeOpacity: contrast ? 1 : 0.7,
    });
    Object.assign(this.#dots.style, { fill: accent });
    Object.assign(this.#halo.style, line(paper, 0.19), { fill: "none" });
    Object.assign(this.#selection.style, wash, line(accent, 0.14));
    Object.assign(this.#ring.style, line(last, 0.16), { fill: "none" });
  }
}

/** Setting an attribute to the value that it has would still cost a layout. */
function change(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
