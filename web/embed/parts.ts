/** The downloads that a board needs before it opens. Each is made once for the whole page. */
import { loadRules } from "../game/wasm.ts";
import type { Options } from "./options.ts";

const LOADERS = {
  rules: loadRules,
};

type Name = keyof typeof LOADERS;

export const parts: { [Part in Name]?: Awaited<ReturnType<(typeof LOADERS)[Part]>> } = {};

/** Starts whatever downloads are missing. Returns nothing if none is. */
export function loadParts(_options: Options): Promise<unknown> | undefined {
  const needs: Record<Name, boolean> = { rules: true };
  const missing = (Object.keys(needs) as Name[]).filter((name) => needs[name] && !parts[name]);
  const load = async (name: Name) => Object.assign(parts, { [name]: await LOADERS[name]() });
  return missing.length > 0 ? Promise.all(missing.map(load)) : undefined;
}
