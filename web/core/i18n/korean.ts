/**
 * The Korean of the sections that the page or the element starts with. It is a download of its
 * own, which other readers never make.
 */

import app from "./ko/app.ts";
import causes from "./ko/causes.ts";
import computerEntry from "./ko/computer-entry.ts";
import embed from "./ko/embed.ts";
import game from "./ko/game.ts";
import guide from "./ko/guide.ts";
import notation from "./ko/notation.ts";
import play from "./ko/play.ts";
import siege from "./ko/siege.ts";
import siegeCounter from "./ko/siege-counter.ts";
import source from "./ko/source.ts";

export default {
  ...app,
  ...causes,
  ...computerEntry,
  ...embed,
  ...game,
  ...guide,
  ...notation,
  ...play,
  ...siege,
  ...siegeCounter,
  ...source,
};
