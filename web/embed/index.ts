/** Importing this defines `<hive-board>` for the site's own views. */
import { defineElement } from "./element.ts";

export type * from "../core/public/types.ts";
export { demonstrate } from "./element.ts";
export type * from "./types.ts";

defineElement();
