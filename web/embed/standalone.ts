/** The entry of hive-board.js. Unlike in the site, nothing but the boards uses the engine. */
import { engine } from "../computer/engine.ts";
import { defineElement } from "./element.ts";

export type * from "../api/types.ts";
export type * from "./types.ts";

defineElement(() => engine.close());
