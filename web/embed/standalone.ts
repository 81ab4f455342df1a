/** The entry of hive-board.js. Unlike in the site, nothing but the boards uses the engine. */
import { engine } from "../core/engine/shared.ts";
import { defineElement } from "./element.ts";

export type * from "../core/public/types.ts";
export type * from "./types.ts";

defineElement(() => engine.close());
