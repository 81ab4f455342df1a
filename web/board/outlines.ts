/** Shapes as SVG path data, in table units. Each is relative, so it follows a move to its middle. */
import { between, CELL_WIDTH, rotate, SIXTH } from "./geometry.ts";
import type { Point } from "./scene.ts";

const SIDES = [0, 1, 2, 3, 4, 5];

const polar = (radius: number, angle: number): Point => rotate({ x: radius, y: 0 }, angle);

export function hexagonData(radius: number, angle: number): string {
  return roundedData(SIDES.map((side) => polar(radius, angle + (side + 0.5) * SIXTH)));
}

/** The outer edge of a cell's six neighbours. */
export function ringData(angle: number): string {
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
