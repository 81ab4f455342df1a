import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.ts";

const BUDGET = 200_000;

test("the first move needs at most 200,000 bytes, gzipped", async ({ hive, site }) => {
  await hive.tapMove("wS1");
  await hive.type(["bS1 wS1-"]);
  expect(await hive.tiles()).toHaveLength(2);
  const files = new Set(site.requests.map((path) => path.split("/hive/")[1] || "index.html"));
  const sizes = [...files].map((file) => gzipSync(readFileSync(`dist/${file}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`The first move downloads ${total} bytes in ${files.size} files.`);
  expect([...files].some((file) => file.endsWith(".wasm"))).toBe(true);
  expect(total).toBeLessThanOrEqual(BUDGET);
});
