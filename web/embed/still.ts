/** A board as SVG, for where no script runs. The rules and the files module must have loaded. */
import { signal, untracked } from "@preact/signals";
import { type Look, writeFrames, writeTilesSvg } from "../core/files/writing.ts";
import type { Mark } from "../core/game/types.ts";
import type { BadOption } from "../core/public/source.ts";
import { nodesByPly } from "../core/public/terms.ts";
import { LESSONS } from "../features/guide/lessons.ts";
import { attemptOf } from "../features/guide/setup.ts";
import { orientationFor } from "../features/notation/overlay.ts";
import type { Activity, Outlet } from "./activity.ts";
import { type Content, drawingsOf, openContent } from "./content.ts";
import { allAttributes, type Board } from "./markup.ts";
import { type Options, readOptions } from "./options.ts";
import { routesOf } from "./route.ts";

type Warn = (cause: BadOption) => void;

/**
 * Opens a board as the element would, and so throws the same `BadOption`. Returns "" for a board
 * that has nothing to draw.
 */
export function stillOf(board: Board, look: Look = {}, warn: Warn = () => {}): string {
  // A component that calls this would otherwise be rendered again for each change to the game.
  return untracked(() => openAndDraw(board, look, warn));
}

function openAndDraw(board: Board, look: Look, warn: Warn): string {
  const options = readOptions(allAttributes(board));
  if (board.src || options.mode === "counter") return "";
  if (options.mode === "guide" && options.bug) {
    const { position, moves } = LESSONS[options.bug].example;
    const arrows = routesOf({ position }, moves.map(attemptOf));
    return stillOf({ position, arrows, tiles: board.tiles }, look, warn);
  }
  const outlet: Outlet = {
    visible: signal(false),
    emit: () => {},
    locale: () => ({ language: "en" }),
    warn,
  };
  const content = openContent(options, outlet);
  try {
    return draw(content, options, look, warn);
  } finally {
    if (content.kind === "game") {
      content.activity.stop();
      content.activity.session.dispose();
    }
  }
}

function draw(content: Content, options: Options, wish: Look, warn: Warn): string {
  const { marks, arrows, grid } = drawingsOf(content, options, warn);
  const drawn = [
    ...marks.map(({ cell, kind }): Mark => ({ from: cell, color: kind })),
    ...arrows.map(({ from, to, color = "green" }) => ({ from, to, color })),
  ];
  const look: Look = {
    grid,
    flat: (options.orientation ?? (grid && orientationFor(grid))) === "flat",
    tiles: options.tiles,
    title: options.label || "Hive",
    marks: drawn,
    ...wish,
  };
  if (content.kind !== "game") return writeTilesSvg(options.source.position ?? "", look);
  // Tomorrow's board would not be this one.
  if (options.puzzle.toLowerCase() === "daily") return "";
  return drawGame(content.activity, { hands: options.hands === "shown", ...look });
}

/** A replay that starts on an empty table is shown at its end. */
function drawGame({ session, start, preselected }: Activity, look: Look): string {
  const last = nodesByPly(session).length - 1;
  if (start.tiles.length === 0 && last > 0) {
    return writeFrames(session.link(), last, last, { ...look, marks: [] }).join("");
  }
  const destinations = start.moves.filter(({ piece }) => piece === preselected).map(({ to }) => to);
  const hands = look.hands || start.tiles.length === 0;
  return writeFrames(session.link(), start.ply, start.ply, { ...look, hands, destinations }).join(
    "",
  );
}
