import { printOf } from "./art.ts";
import { type Camera, toScreen, type Viewport } from "./camera.ts";
import { bearing, centerOf, distance, liftOf, type Stacks, scaleOf } from "./geometry.ts";
import type { Cell, Color, Face, Point } from "./scene.ts";
import { bodySprite, bugSprite, DROP, FACE_RADIUS, hexagon } from "./sprites.ts";
import type { Hue, Theme } from "./theme.ts";

/** A place on the canvas, and the scale of what lies there. */
export interface Spot extends Point {
  scale: number;
}

/** A fill, or with `width` a line. Lengths are in table units. */
export interface Brush {
  hue: Hue | Color;
  alpha?: number;
  width?: number;
  dash?: number[];
  /** Edge the line with paper, so that it reads on tiles of both colours. */
  halo?: boolean;
}

export interface Surface extends Viewport {
  ctx: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  theme: Theme;
  camera: Camera;
  /** While zooming, sprites of a few fixed sizes are scaled rather than drawn anew. */
  zooming?: boolean;
}

/** Draws the shapes of one frame. Points are CSS pixels; lengths are table units. */
export class Painter {
  readonly #outline: Path2D;

  constructor(
    readonly surface: Surface,
    readonly stacks: Stacks,
  ) {
    this.#outline = hexagon(FACE_RADIUS, surface.camera.angle);
  }

  /** Where the face of a tile at this table point and level is drawn. */
  spotAt(point: Point, level: number): Spot {
    const { camera } = this.surface;
    const { x, y } = toScreen(camera, this.surface, point);
    return { x, y: y - liftOf(level) * camera.size, scale: scaleOf(level) };
  }

  /** The face of a cell's top tile, or the table if it has none. */
  top(cell: Cell): Spot {
    return this.spotAt(centerOf(cell), this.stacks.top(cell)?.level ?? 0);
  }

  shift(spot: Spot, dx: number, dy: number, scale = 1): Spot {
    const unit = this.surface.camera.size * spot.scale;
    return { x: spot.x + dx * unit, y: spot.y + dy * unit, scale: spot.scale * scale };
  }

  tile(spot: Spot, face: Face, dots?: boolean, alpha = 1): void {
    const { camera, theme } = this.surface;
    this.#stamp(this.shift(spot, 0, DROP), alpha, (size) =>
      bodySprite(size, camera.angle, face.color, theme),
    );
    this.#stamp(spot, alpha, (size) => bugSprite(size, face.bug, printOf(face, theme, dots)));
  }

  shape(spot: Spot, path: Path2D, brush: Brush, angle = 0): void {
    const { ctx, theme } = this.surface;
    const { hue, alpha = 1, width, dash = [], halo } = brush;
    this.#enter(spot);
    ctx.rotate(angle);
    ctx.globalAlpha = theme.contrast && width ? 1 : alpha;
    ctx.lineCap = ctx.lineJoin = "round";
    ctx.setLineDash(dash);
    if (halo) {
      ctx.strokeStyle = theme.paper;
      ctx.lineWidth = (width ?? 0) + 0.05;
      ctx.stroke(path);
    }
    ctx.fillStyle = ctx.strokeStyle = theme[hue];
    if (width) {
      ctx.lineWidth = theme.contrast ? width * 1.3 : width;
      ctx.stroke(path);
    } else ctx.fill(path);
  }

  hex(spot: Spot, brush: Brush, scale = 1): void {
    this.shape(this.shift(spot, 0, 0, scale), this.#outline, brush);
  }

  /** A line through the points. */
  line(points: readonly Point[], brush: Brush): void {
    const { size } = this.surface.camera;
    const path = new Path2D();
    for (const { x, y } of points) path.lineTo(x / size, y / size);
    this.shape({ x: 0, y: 0, scale: 1 }, path, brush);
  }

  arrow(from: Point, to: Point, hue: Hue, weight: number, side?: Color): void {
    const tip = distance(from, to) / this.surface.camera.size - 0.2;
    const [shaft, head] = [0.1 * weight, 0.16 + 0.16 * weight];
    const neck = tip - head * 1.6;
    const path = new Path2D(`M.3 ${shaft}H${neck}V${head}L${tip} 0L${neck} ${-head}V${-shaft}H.3z`);
    const [tail, angle] = [{ ...from, scale: 1 }, bearing(from, to)];
    this.shape(tail, path, { hue, alpha: 0.88, halo: true }, angle);
    if (!side) return;
    const dot = new Path2D("M.2 0a.2.2 0 0 0 .4 0a.2.2 0 0 0-.4 0");
    this.shape(tail, dot, { hue: side }, angle);
    this.shape(tail, dot, { hue, width: 0.08 }, angle);
  }

  /** Text of `height`, narrowed to fit a cell, on a plate if `plate` is given. */
  text(spot: Spot, text: string, height: number, brush: Brush, plate?: Hue): void {
    const { ctx, theme, ratio, camera } = this.surface;
    const pixels = Math.max(9, height * camera.size);
    ctx.font = `600 ${pixels}px system-ui,sans-serif`;
    ctx.textAlign = "center";
    const width = Math.min(ctx.measureText(text).width, camera.size * 1.45);
    if (plate) {
      const reach = Math.max(0.01, (width - pixels * 0.65) / 2);
      const ends = [-reach, reach].map((dx) => ({ x: spot.x + dx, y: spot.y }));
      this.line(ends, { hue: plate, width: (pixels * 1.25) / camera.size });
    }
    ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    ctx.globalAlpha = theme.contrast ? 1 : (brush.alpha ?? 1);
    ctx.fillStyle = theme[brush.hue];
    ctx.fillText(text, spot.x, spot.y + pixels * 0.35, width);
  }

  #enter({ x, y, scale }: Spot): void {
    const { ctx, ratio, camera } = this.surface;
    const unit = camera.size * scale * ratio;
    ctx.setTransform(unit, 0, 0, unit, x * ratio, y * ratio);
  }

  #stamp(spot: Spot, alpha: number, imageAt: (size: number) => HTMLCanvasElement): void {
    const { ctx, ratio, camera, zooming, width, height } = this.surface;
    const reach = camera.size * 2;
    if (spot.x < -reach || spot.y < -reach || spot.x > width + reach || spot.y > height + reach) {
      return;
    }
    const wanted = Math.max(1, camera.size * spot.scale * ratio);
    const size = zooming ? 2 ** Math.ceil(Math.log2(wanted)) : Math.round(wanted * 2) / 2;
    const image = imageAt(size);
    const side = zooming ? (image.width * wanted) / size : image.width;
    // At rest, sprites land on whole pixels and are not resampled.
    const place = (at: number): number =>
      (zooming ? at * ratio : Math.round(at * ratio)) - side / 2;
    ctx.resetTransform();
    ctx.globalAlpha = alpha;
    ctx.drawImage(image, place(spot.x), place(spot.y), side, side);
  }
}
