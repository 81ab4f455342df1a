import { between, centerOf, clamp, distance, mix, type Stacks } from "./geometry.ts";
import type { Path, Point } from "./scene.ts";

/** Where a moving tile is. */
export interface Pose extends Point {
  /** Its place in a stack, fractional while it climbs. */
  level: number;
  /** Table units above that. */
  air: number;
}

export interface Route {
  duration: number;
  at(progress: number): Pose;
}

export const ease = (t: number): number => t * t * (3 - 2 * t);

/** How much of a timed change is done, from 0 to 1. */
export const progressOf = (start: number, duration: number, now: number): number =>
  clamp((now - start) / duration, 0, 1);

/** The course of a tile along a path of at least one cell. `stacks` holds the other tiles. */
export function routeOf({ gait, cells }: Path, stacks: Stacks): Route {
  const all = cells.map((cell) => ({ ...centerOf(cell), level: stacks.at(cell).length }));
  const stops = gait === "jump" ? all.filter((_, i) => i === 0 || i === all.length - 1) : all;
  const steps = stops.length - 1;
  const stop = (index: number): Point & { level: number } =>
    stops[Math.min(index, steps)] ?? { x: 0, y: 0, level: 0 };
  const leap = distance(stop(0), stop(steps));

  const at = (progress: number): Pose => {
    const along = ease(progress) * steps;
    const index = Math.floor(along);
    const t = along - index;
    const [from, to] = [stop(index), stop(index + 1)];
    // Up before going across, and across before going down, so as never to cut through a stack.
    const climb = to.level > from.level ? 1 - (1 - t) ** 3 : t ** 3;
    const arc = Math.sin(Math.PI * ease(progress));
    let air = 0.18 * Math.sin(Math.PI * t);
    if (steps === 0) air = 0.7 * (1 - progress) ** 2;
    else if (gait === "slide") air = 0;
    else if (gait === "jump") air = arc * Math.min(1.8, 0.6 + leap * 0.14);
    else if (gait === "throw") air = arc * 0.5;
    return { ...between(from, to, t), level: mix(from.level, to.level, climb), air };
  };

  const duration = gait === "jump" ? 320 + leap * 25 : 180 + steps * (gait === "slide" ? 85 : 160);
  return { duration: Math.min(duration, 900), at };
}
