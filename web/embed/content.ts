/** What a board shows. */

import type { Bug, Tile } from "../core/game/types.ts";
import { arrangementOf, BadOption, openSource } from "../core/public/source.ts";
import { Activity, type Outlet } from "./activity.ts";
import type { Options } from "./options.ts";
import { withPuzzle } from "./parts.ts";

export type Content =
  | { kind: "game"; activity: Activity }
  /** A diagram of tiles that make no position. */
  | { kind: "tiles"; tiles: Tile[] }
  | { kind: "guide"; bug: Bug }
  | { kind: "counter" };

/** Throws a `BadOption`. */
export function openContent(options: Options, outlet: Outlet): Content {
  const { mode, bug, source } = options;
  if (mode === "guide" && bug) return { kind: "guide", bug };
  if (mode === "counter") return { kind: "counter" };
  try {
    return { kind: "game", activity: openActivity(withPuzzle(options), outlet) };
  } catch (error) {
    const noPosition = error instanceof BadOption && error.option === "position";
    if (!noPosition || mode !== "diagram" || source.moves) throw error;
    return { kind: "tiles", tiles: arrangementOf(source.position ?? "").tiles };
  }
}

function openActivity(options: Options, outlet: Outlet): Activity {
  const opened = openSource(options.source);
  try {
    return new Activity(opened, options, outlet);
  } catch (error) {
    if (error instanceof BadOption) opened.session.dispose();
    throw error;
  }
}

/** The tiles that `marks` and `arrows` speak of. */
export function startingTiles(content: Content): Tile[] {
  if (content.kind === "game") return content.activity.start.tiles;
  return content.kind === "tiles" ? content.tiles : [];
}
