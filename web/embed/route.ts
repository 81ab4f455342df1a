import type { Attempt } from "../core/game/types.ts";
import { openSource } from "../core/public/source.ts";
import type { GameSource } from "../core/public/types.ts";

/**
 * Legal moves from one position, as the `arrows` attribute. Each step has its own arrow, or a slide
 * round the hive would look like a jump over it.
 */
export function routesOf(source: GameSource, moves: Attempt[]): string {
  const { session } = openSource(source);
  const routes = moves.map((move) => {
    const path = session.judge(move);
    if (!path.ok) return [];
    const cells = path.value.cells.map(({ q, r }) => `${q},${r}`);
    return path.value.gait === "jump" ? [cells[0], cells.at(-1)] : cells;
  });
  session.dispose();
  const steps = routes.flatMap((cells) => cells.slice(1).map((to, at) => `${cells[at]}>${to}`));
  return [...new Set(steps)].join(" ");
}
