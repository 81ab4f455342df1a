import type { Camera, Viewport } from "./camera.ts";
import { toScreen } from "./camera.ts";
import { centerOf, liftOf, rotate, Stacks, sameCell, scaleOf } from "./geometry.ts";
import { hexagonData, ringData } from "./outlines.ts";
import type { Cell, Scene, Target } from "./scene.ts";
import { FACE_RADIUS } from "./sprites.ts";
import type { Theme } from "./theme.ts";

const SVG = "http://www.w3.org/2000/svg";
const DOT = "m-.17 0a.17.17 0 0 0 .34 0a.17.17 0 0 0-.34 0";
const CLOSING_MS = 900;

/** An empty cell that the tile reaches by itself. An Ant has dozens. */
export function isPlain({ cell, kind }: Target, stacks: Stacks): boolean {
  return kind !== "throw" && !stacks.top(cell);
}

function shapesAt(
  angle: number,
): { angle: number } & Record<"cell" | "tile" | "raised" | "ring", string> {
  return {
    angle,
    cell: hexagonData(FACE_RADIUS * 0.88, angle),
    tile: hexagonData(FACE_RADIUS, angle),
    raised: hexagonData(FACE_RADIUS * scaleOf(1), angle),
    ring: ringData(angle),
  };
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
  readonly #lit = this.#path();
  readonly #halo = this.#path();
  readonly #selection = this.#path();
  readonly #ring = this.#path();
  #theme?: Theme;
  #shapes = shapesAt(0);

  constructor(host: HTMLElement) {
    this.#svg.setAttribute("aria-hidden", "true");
    Object.assign(this.#svg.style, {
      position: "absolute",
      inset: "0",
      width: "100%",
      height: "100%",
      pointerEvents: "none",
      contain: "strict",
      willChange: "transform",
      forcedColorAdjust: "none",
    });
    this.#ring.setAttribute("pathLength", "1");
    host.append(this.#svg);
  }

  show(scene: Scene, camera: Camera, viewport: Viewport, theme: Theme): void {
    if (theme !== this.#theme) this.#restyle(theme);
    const { angle, size } = camera;
    if (angle !== this.#shapes.angle) this.#shapes = shapesAt(angle);
    const shapes = this.#shapes;
    const stacks = Stacks.of(scene.tiles);
    const at = (cell: Cell, level = 0): string => startAt(cell, level, angle);
    const each = (starts: string[], shape: string): string =>
      starts.map((start) => start + shape).join("");

    const plain = scene.targets?.filter((target) => isPlain(target, stacks)) ?? [];
    const middles = plain.map(({ cell }) => at(cell));
    const unmarked = plain.filter(
      ({ cell }) => !scene.marks?.some((mark) => "cell" in mark && sameCell(mark.cell, cell)),
    );
    const tile = scene.tiles.find(({ piece }) => piece === scene.selected);
    const outline = tile
      ? at(tile.cell, tile.level) + (tile.level ? shapes.raised : shapes.tile)
      : "";
    const fallen =
      scene.marks?.flatMap((mark) => (mark.kind === "surrounded" ? at(mark.cell) : [])) ?? [];
    const { x, y } = toScreen(camera, viewport, { x: 0, y: 0 });

    change(this.#table, "transform", `translate(${x} ${y})scale(${size})`);
    change(this.#cells, "d", each(middles, shapes.cell));
    change(
      this.#dots,
      "d",
      each(
        unmarked.map(({ cell }) => at(cell)),
        DOT,
      ),
    );
    change(this.#halo, "d", outline);
    change(this.#selection, "d", outline);
    change(this.#ring, "d", each(fallen, shapes.ring));
  }

  /** Lights the destination under the pointer, or none. */
  light(target: Target | undefined, { tiles }: Scene): void {
    const { angle, cell } = this.#shapes;
    const level = (target && Stacks.of(tiles).top(target.cell)?.level) ?? 0;
    change(this.#lit, "d", target ? startAt(target.cell, level, angle) + cell : "");
    if (target)
      change(this.#lit, "color", this.#theme?.[target.kind === "throw" ? "throw" : "accent"] ?? "");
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
    Object.assign(this.#lit.style, line("currentColor", 0.09), {
      fill: "currentColor",
      fillOpacity: 0.27,
    });
    Object.assign(this.#halo.style, line(paper, 0.19), { fill: "none" });
    Object.assign(this.#selection.style, wash, line(accent, 0.14));
    Object.assign(this.#ring.style, line(last, 0.16), { fill: "none" });
  }
}

function startAt(cell: Cell, level: number, angle: number): string {
  const { x, y } = rotate(centerOf(cell), angle);
  return `M${x.toFixed(3)} ${(y - liftOf(level)).toFixed(3)}`;
}

/** Setting an attribute to the value that it has would still cost a layout. */
function change(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
