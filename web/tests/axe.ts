/** Checks a page with axe, which is loaded once for each document. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** By itself, axe passes over the frames of other origins. */
const SOURCE = `${AXE};axe.configure({ allowedOrigins: ["<unsafe_all_origins>"] })`;

/** Each broken rule, with the markup that breaks it. */
export async function violationsOf(page) {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(SOURCE);
  }
  return page.evaluate(async () => {
    // Every rule still runs, but describing each element that passes takes longer than that.
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
}

export async function expectAccessible(page) {
  expect(await violationsOf(page)).toEqual([]);
}
