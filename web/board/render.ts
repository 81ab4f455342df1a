import { between, centerOf, distance, Stacks, sameCell } from "./geometry.ts";
import { isPlain } from "./guides.ts";
import { DASHES, drawBadge, drawMark, GLYPHS } from "./marks.ts";
import { routeOf } from "./motion.ts";
import { Painter, type Spot, type Surface } from "./painter.ts";
import type { Cell, Face, Label, Path, Scene, Target } from "./scene.ts";
import type { Hue } from "./theme.ts";

/** What the board adds to a scene from moment to moment. */
export interface Overlay {
  /** The piece that is not in its place: it is moving, or being dragged. */
  away?: string;
  /** Whether it leaves a faint copy behind. */
  trace?: boolean;
  cursor?: Cell | null;
  sketch?: { from: Cell; to: Cell } | null;
}

/** The destinations that are painted, since the guides do not show them. */
function paintedTargets({ tiles, targets = [] }: Scene): Target[] {
  const stacks = Stacks.of(tiles);
  return targets.filter((target) => !isPlain(target, stacks));
}

/** All that is painted besides the tiles. Picking a tile, or letting it go, seldom changes it. */
export function paintedParts(scene: Scene): string {
  const { tiles: _tiles, frame: _frame, selected: _selected, targets, ...rest } = scene;
  return JSON.stringify([rest, scene.labels?.length ? targets : paintedTargets(scene)]);
}

export function render(surface: Surface, scene: Scene, overlay: Overlay = {}): void {
  const { ctx } = surface;
  const { away, trace, cursor, sketch } = overlay;
  const resting = scene.tiles.filter((tile) => tile.piece !== away);
  const painter = new Painter(surface, new Stacks(resting));
  const { labels = [], marks = [], lastMove, ghost } = scene;
  const targets = paintedTargets(scene);
  const arrived = !away || trace;
  ctx.resetTransform();
  ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);

  for (const { cell, kind } of labels) {
    if (kind === "side" || painter.stacks.top(cell)) continue;
    painter.hex(painter.top(cell), { hue: "ink", alpha: 0.2, width: 0.025 });
  }
  drawTiles(painter, scene);
  const lifted = trace && scene.tiles.find((tile) => tile.piece === away);
  if (lifted) {
    painter.tile(painter.spotAt(centerOf(lifted.cell), lifted.level), lifted, scene.dots, 0.3);
  }
  if (lastMove && arrived) drawPath(painter, lastMove, "last");
  drawStates(painter, scene);
  for (const target of targets) drawTarget(painter, target);
  for (const stack of painter.stacks.all()) drawCovered(painter, stack);
  for (const { thrower } of targets) {
    if (thrower) drawBadge(painter, painter.top(thrower), "throw", GLYPHS.toss);
  }
  if (scene.axis) drawAxis(painter, ...scene.axis);
  if (ghost) {
    if (ghost.path) drawPath(painter, ghost.path, "accent");
    drawGhost(painter, ghost.tile, "accent", scene.dots);
  }
  for (const { tile, color } of scene.suggestions ?? [])
    drawGhost(painter, tile, color, scene.dots);
  for (const mark of marks) drawMark(painter, mark);
  const taken = [...(scene.targets ?? []), ...marks].flatMap((each) =>
    "cell" in each ? each.cell : [],
  );
  for (const label of labels) drawLabel(painter, label, taken);
  for (const { from, to, color = "green", weight = 1, side } of [
    ...(scene.arrows ?? []),
    ...(sketch ? [{ ...sketch, color: undefined, weight: 0.8, side: undefined }] : []),
  ]) {
    if (sameCell(from, to)) drawMark(painter, { kind: color, cell: to });
    else painter.arrow(painter.top(from), painter.top(to), color, weight, side);
  }
  if (cursor) {
    painter.hex(painter.top(cursor), { hue: "paper", width: 0.2 }, 1.08);
    painter.hex(painter.top(cursor), { hue: "ink", width: 0.09 }, 1.08);
  }
}

/** A small, faint tile in a dashed cell, which nobody takes for one that has been played. */
function drawGhost(painter: Painter, tile: Face & { cell: Cell }, hue: Hue, dots?: boolean): void {
  const spot = painter.top(tile.cell);
  // Over another tile, two bugs would show through each other.
  const isOver = !!painter.stacks.top(tile.cell);
  if (isOver) painter.hex(spot, { hue: "paper", alpha: 0.4 }, 0.9);
  painter.hex(spot, { hue, alpha: 0.2 }, 0.9);
  painter.hex(spot, { hue, width: 0.08, dash: DASHES }, 0.9);
  painter.tile(painter.shift(spot, 0, -0.04, 0.56), tile, dots, isOver ? 1 : 0.8);
}

/** Level by level, and from the back of the table to the front. */
function drawTiles(painter: Painter, { dots }: Scene): void {
  const tiles = painter.stacks
    .all()
    .flat()
    .map((tile) => ({ tile, spot: painter.spotAt(centerOf(tile.cell), tile.level) }))
    .sort((a, b) => a.tile.level - b.tile.level || a.spot.y - b.spot.y);
  for (const { spot, tile } of tiles) painter.tile(spot, tile, dots);
}

/** Chips of the covered bugs along a stack's foot, lowest at the left. */
function drawCovered(painter: Painter, stack: readonly (Face & { cell: Cell })[]): void {
  const covered = stack.slice(0, -1);
  const scale = covered.length > 3 ? 0.28 : 0.39;
  const columns = Math.min(covered.length, 3);
  covered.forEach((tile, index) => {
    const dx = ((index % 3) - (columns - 1) / 2) * scale * 1.75;
    const dy = covered.length > 3 ? 0.72 - Math.floor(index / 3) * 0.46 : 0.58;
    const spot = painter.shift(painter.spotAt(centerOf(tile.cell), 0), dx, dy, scale);
    painter.hex(spot, { hue: "paper" }, 1.14);
    painter.tile(spot, tile);
  });
}

function drawStates(painter: Painter, { movable, stunned }: Scene): void {
  for (const { piece, cell } of painter.stacks.all().flatMap((stack) => stack.slice(-1))) {
    const spot = painter.top(cell);
    if (movable?.includes(piece))
      painter.hex(spot, { hue: "accent", width: 0.035, alpha: 0.6 }, 0.91);
    if (piece === stunned) drawBadge(painter, spot, "throw", GLYPHS.sleep);
  }
}

function drawTarget(painter: Painter, { cell, kind }: Target): void {
  const hue = kind === "throw" ? "throw" : "accent";
  const spot = painter.top(cell);
  if (painter.stacks.top(cell)) {
    painter.hex(spot, { hue, alpha: 0.14 });
    painter.hex(spot, { hue, width: 0.1, dash: DASHES }, 0.96);
    drawBadge(painter, spot, hue, GLYPHS.climb);
  } else {
    painter.hex(spot, { hue, alpha: 0.15 }, 0.88);
    painter.hex(spot, { hue, width: 0.04, alpha: 0.7 }, 0.88);
    painter.shape(painter.shift(spot, 0, 0, 0.3), new Path2D(GLYPHS.toss), { hue, width: 0.33 });
  }
}

/** An outline where the tile began, a dotted trail, and a ring where it ended. */
function drawPath(painter: Painter, path: Path, hue: Hue): void {
  const { cells, gait } = path;
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last) return;
  const end = painter.top(last);
  if (cells.length > 1) {
    const route = routeOf(path, painter.stacks);
    const count = Math.max(24, cells.length * 6);
    const flies = gait === "jump" || gait === "throw";
    const trail = Array.from({ length: count + 1 }, (_, step) => {
      const pose = route.at(step / count);
      return painter.shift(painter.spotAt(pose, 0), 0, flies ? -pose.air * 0.7 : 0);
    });
    const clear = painter.surface.camera.size * 0.8;
    const outside = trail.filter((point) => distance(point, end) > clear);
    painter.line(outside, { hue, width: 0.11, dash: [0, 0.25] });
    painter.hex(painter.top(first), { hue, width: 0.05, dash: DASHES }, 0.86);
    if (gait === "throw" && cells[1]) drawBadge(painter, painter.top(cells[1]), hue, GLYPHS.toss);
  }
  if (painter.stacks.top(last)) painter.hex(end, { hue, width: 0.1 }, 0.98);
}

function drawAxis(painter: Painter, from: Cell, to: Cell): void {
  const [a, b] = [painter.spotAt(centerOf(from), 0), painter.spotAt(centerOf(to), 0)];
  const { width, height } = painter.surface;
  const reach = (width + height) / (distance(a, b) || 1);
  const ends = [between(a, b, -reach), between(a, b, reach)];
  painter.line(ends, { hue: "blue", alpha: 0.75, width: 0.05, dash: [0.3, 0.2] });
}

/** In characters. A longer name of a side is words. */
const LONGEST_MARK = 3;
const PAPER = { hue: "paper" } as const;

/** One word to a line, inside an empty cell. */
function drawWords(painter: Painter, spot: Spot, text: string): void {
  const words = text.split(" ");
  for (const [line, word] of words.entries()) {
    const down = (line - (words.length - 1) / 2) * 0.48;
    painter.text(painter.shift(spot, 0, down), word, 0.42, { hue: "blue" });
  }
}

function drawLabel(painter: Painter, label: Label, taken: readonly Cell[]): void {
  const { cell, text, kind } = label;
  const spot = painter.top(cell);
  const covered = painter.stacks.top(cell);
  const isTaken = taken.some((other) => sameCell(other, cell));
  const shared = covered || isTaken;
  const place = shared ? painter.shift(spot, 0, covered ? -0.68 : -0.46) : spot;
  if (kind === "side" && text.length > LONGEST_MARK) {
    // Words are too wide for the usual plate. Only a tile that is marked gets them, and small.
    if (!shared) drawWords(painter, spot, text);
    else if (isTaken) painter.text(painter.shift(spot, 0, -0.72), text, 0.27, PAPER, "blue");
  } else if (kind === "side") painter.text(place, text, shared ? 0.36 : 0.5, PAPER, "blue");
  else if (covered) painter.text(place, text, 0.27, { hue: "ink" }, "paper");
  else painter.text(place, text, shared ? 0.3 : 0.4, { hue: "ink", alpha: 0.72 });
}
