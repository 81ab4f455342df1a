/** Importing this defines `<hive-board>`. */
import { defineElement } from "./element.ts";

export type * from "../api/types.ts";
export type * from "./types.ts";

const NAME = "hive-board";

if (globalThis.customElements && !customElements.get(NAME)) defineElement(NAME);
