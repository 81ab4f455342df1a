/** The kinds of screen that views are laid out for. workspace.css has the same bounds. */
import { matches } from "../../state/media.ts";

/** The panel stands beside the table, and is not a sheet under it. */
export const hasSidePanel = matches("(orientation: landscape) and (min-width: 560px)");

/** The panel can show everything at once. */
export const hasTallPanel = matches(
  "(orientation: landscape) and (min-width: 900px) and (min-height: 600px)",
);

/** The screen can spare a second panel. */
export const hasRoomForAside = matches(
  "(orientation: landscape) and (min-width: 1200px) and (min-height: 600px)",
);

export const isLow = matches("(max-height: 599px)");

export const isTouch = matches("(pointer: coarse)");
