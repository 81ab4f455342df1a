// Fails if the product has lost anything that the last release offered to programs.
// Usage: tsx scripts/promises/check.ts [--record] [rust|command|package|element|types...]
// All but `rust` and `command` read dist/. With --record, today's product becomes the release.
import { parseArgs } from "node:util";
import { command } from "./command.ts";
import { element } from "./element.ts";
import { npmPackage } from "./package.ts";
import { rust } from "./rust.ts";
import type { Surface } from "./surface.ts";
import { types } from "./types.ts";

const SURFACES: Record<string, Surface> = { rust, command, package: npmPackage, element, types };

const { values, positionals } = parseArgs({
  options: { record: { type: "boolean" } },
  allowPositionals: true,
});

for (const name of positionals.length > 0 ? positionals : Object.keys(SURFACES)) {
  const surface = SURFACES[name];
  if (!surface) throw new Error(`${name} is none of ${Object.keys(SURFACES).join(", ")}`);
  if (values.record) await surface.record();
  const breaks = await surface.breaks();
  console.log(`${name}: ${breaks.length > 0 ? "BROKEN" : "kept"}`);
  for (const line of breaks) console.log(`  ${line}`);
  if (breaks.length > 0) process.exitCode = 1;
}
