/** Files in CP949, Shift-JIS and other old encodings, whose tables are a download of their own. */
import init, { decode } from "../../generated/charsets.js";
import wasmUrl from "../../generated/charsets_bg.wasm?url";
import { loadWasm, once } from "../download.ts";

const load = once(() => loadWasm(wasmUrl, init));

/** The same text in UTF-8, and whether its encoding was a guess. */
export async function recode(file: Uint8Array): Promise<{ bytes: Uint8Array; isGuess: boolean }> {
  await load();
  const decoded = decode(file);
  const { bytes, isGuess } = decoded;
  decoded.free();
  return { bytes, isGuess };
}
