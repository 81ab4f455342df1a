import { between, distance } from "./geometry.ts";
import type { Painter, Spot } from "./painter.ts";
import type { Mark, MarkKind } from "./scene.ts";
import type { Hue } from "./theme.ts";

/** Line drawings about 2 units across. Every mark has its own, so none relies on colour. */
export const GLYPHS = {
  ring: "M-1 0A1 1 0 0 0 1 0A1 1 0 0 0-1 0",
  cross: "M-.8-.8L.8.8M-.8.8L.8-.8",
  square: "M-.85-.85H.85V.85H-.85z",
  triangle: "M0-1L1 .7H-1z",
  diamond: "M0-1L1 0 0 1-1 0z",
  bar: "M-1 0H1",
  alert: "M0-1V.15M0 1v.01",
  check: "M-.9.1L-.3.7.9-.6",
  climb: "M-.8 0L0-.8.8 0M0-.8V.9",
  toss: "M-1 .6C-.9-1 .6-1 .8.5M.1.1L.8.6 1.2-.2",
  sleep: "M-.65-.7H.65L-.65.7H.65",
  forward: "M0-.8L.8 0 0 .8M.8 0H-.9",
  spark: "M0-1V1M-.87-.5L.87.5M-.87.5L.87-.5",
  apart: "M-.5-.7L-1.1 0-.5.7M.5-.7L1.1 0 .5.7",
};

export const DASHES = [0.16, 0.2];

interface Style {
  hue: Hue;
  glyph: string;
  dash?: number[];
  /** How strongly the cell is tinted. */
  wash?: number;
  /** The glyph fills the cell, with no outline. */
  bare?: boolean;
}

const STYLES: Record<Exclude<MarkKind, "surrounded">, Style> = {
  refused: { hue: "danger", glyph: GLYPHS.cross, dash: DASHES },
  blocker: { hue: "danger", glyph: GLYPHS.bar },
  cutOff: { hue: "danger", glyph: GLYPHS.apart, dash: DASHES, wash: 0.25 },
  mover: { hue: "accent", glyph: GLYPHS.forward },
  reference: { hue: "blue", glyph: GLYPHS.diamond },
  destination: { hue: "accent", glyph: GLYPHS.ring, dash: DASHES },
  safe: { hue: "green", glyph: GLYPHS.check },
  fillable: { hue: "danger", glyph: GLYPHS.alert },
  hint: { hue: "blue", glyph: GLYPHS.spark },
  problem: { hue: "danger", glyph: GLYPHS.alert, wash: 0.2 },
  green: { hue: "green", glyph: GLYPHS.ring, bare: true },
  red: { hue: "red", glyph: GLYPHS.cross, bare: true },
  blue: { hue: "blue", glyph: GLYPHS.square, bare: true },
  yellow: { hue: "yellow", glyph: GLYPHS.triangle, bare: true },
};

function drawDisc(painter: Painter, spot: Spot, hue: Hue, glyph: string): void {
  painter.shape(painter.shift(spot, 0, 0, 0.27), new Path2D(GLYPHS.ring), { hue });
  const inside = painter.shift(spot, 0, 0, 0.14);
  painter.shape(inside, new Path2D(glyph), { hue: "paper", width: 0.46 });
}

/** A glyph on a disc, at a tile's upper right. */
export function drawBadge(painter: Painter, spot: Spot, hue: Hue, glyph: string): void {
  drawDisc(painter, painter.shift(spot, 0.56, -0.54), hue, glyph);
}

export function drawMark(painter: Painter, mark: Mark): void {
  if (mark.kind === "gate") {
    const [a, b] = [painter.top(mark.cells[0]), painter.top(mark.cells[1])];
    for (const post of [a, b]) painter.hex(post, { hue: "danger", width: 0.11 });
    const inset = (0.55 * painter.surface.camera.size) / (distance(a, b) || 1);
    const bar = [between(a, b, inset), between(b, a, inset)];
    painter.line(bar, { hue: "danger", width: 0.26, halo: true });
    painter.line(bar, { hue: "paper", width: 0.09, dash: [0.1, 0.28] });
    return;
  }
  if (mark.kind === "surrounded") {
    // The guides draw the ring round her.
    painter.hex(painter.top(mark.cell), { hue: "danger", width: 0.11 }, 0.97);
    return;
  }
  const { hue, glyph, dash, wash, bare } = STYLES[mark.kind];
  const spot = painter.top(mark.cell);
  if (bare) {
    const whole = painter.shift(spot, 0, 0, 0.66);
    painter.shape(whole, new Path2D(glyph), { hue, width: 0.17, halo: true });
  } else if (painter.stacks.top(mark.cell)) {
    if (wash) painter.hex(spot, { hue, alpha: wash });
    painter.hex(spot, { hue, width: 0.11, dash }, 0.97);
    drawBadge(painter, spot, hue, glyph);
  } else if (mark.kind === "safe" || mark.kind === "fillable") {
    // These show for many moves, so they are quieter than the tiles.
    painter.hex(spot, { hue, alpha: 0.13 }, 0.5);
    painter.shape(painter.shift(spot, 0, 0, 0.17), new Path2D(glyph), { hue, width: 0.46 });
  } else {
    painter.hex(spot, { hue, alpha: 0.14 }, 0.88);
    painter.hex(spot, { hue, width: 0.08, dash }, 0.88);
    painter.shape(painter.shift(spot, 0, 0, 0.3), new Path2D(glyph), { hue, width: 0.4 });
  }
}
