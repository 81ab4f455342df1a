import { sayRecordError } from "../core/game/causes.ts";
import { BadOption } from "../core/public/source.ts";
import { nodesByPly } from "../core/public/terms.ts";
import { readDrawings } from "./drawings.ts";
import { badAttribute } from "./text.ts";

/** What the modules in later/ are handed, since they may not import it. */
export const TOOLS = { BadOption, badAttribute, nodesByPly, readDrawings, sayRecordError };
export type Tools = typeof TOOLS;
