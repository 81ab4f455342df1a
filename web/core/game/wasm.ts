import init from "../../generated/game.js";
import wasmUrl from "../../generated/game_bg.wasm?url";
import { loadWasm, once } from "../download.ts";

export const loadRules: () => Promise<void> = once(() => loadWasm(wasmUrl, init));

/** Replaces an instance that has trapped. Every session made before is then unusable. */
export { __wbg_reset_state as restartRules } from "../../generated/game.js";
