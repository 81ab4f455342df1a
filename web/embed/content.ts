/** What a board shows. */

import type { Found } from "../core/files/protocol.ts";
import type { Bug, Tile } from "../core/game/types.ts";
import { arrangementOf, BadOption, openSource } from "../core/public/source.ts";
import { Activity, type Outlet } from "./activity.ts";
import { type Drawings, readDrawings } from "./drawings.ts";
import type { Options } from "./options.ts";
import { withPuzzle } from "./parts.ts";
import { withChosenGame } from "./src.ts";
import { badAttribute } from "./text.ts";

export type Content =
  | { kind: "game"; activity: Activity }
  /** A diagram of tiles that make no position. */
  | { kind: "tiles"; tiles: Tile[] }
  | { kind: "guide"; bug: Bug }
  | { kind: "counter" }
  /** A file's games, for the reader to choose from. */
  | { kind: "list"; games: Found[] };

export function activityOf(content: Content | undefined): Activity | undefined {
  return content?.kind === "game" ? content.activity : undefined;
}

/** Throws a `BadOption`. */
export function openContent(options: Options, outlet: Outlet): Content {
  const { mode, bug, source } = options;
  if (mode === "guide" && bug) return { kind: "guide", bug };
  if (mode === "counter") return { kind: "counter" };
  try {
    return {
      kind: "game",
      activity: openActivity(
        options.puzzle ? withPuzzle(options) : withChosenGame(options),
        outlet,
      ),
    };
  } catch (error) {
    const noPosition = error instanceof BadOption && error.option === "position";
    if (!noPosition || mode !== "diagram" || source.moves) throw error;
    return { kind: "tiles", tiles: arrangementOf(source.position ?? "").tiles };
  }
}

function openActivity(options: Options, outlet: Outlet): Activity {
  const opened = openSource(options.source);
  for (const warning of opened.warnings) outlet.warn(warning);
  try {
    return new Activity(opened, options, outlet);
  } catch (error) {
    if (error instanceof BadOption) opened.session.dispose();
    throw error;
  }
}

/** The marks and arrows of the starting position. Throws a `BadOption`. */
export function drawingsOf(content: Content, options: Options, warn: Outlet["warn"]): Drawings {
  if (content.kind === "list") return { marks: [], arrows: [] };
  if (content.kind === "game") {
    const { start, finalTiles } = content.activity;
    return readDrawings(options, { now: start.tiles, later: finalTiles }, warn);
  }
  if (content.kind === "tiles" && options.select) {
    warn(badAttribute("select", (t) => t("embed.fault.noPosition")));
  }
  const now = content.kind === "tiles" ? content.tiles : [];
  return readDrawings(options, { now, later: [] }, warn);
}
