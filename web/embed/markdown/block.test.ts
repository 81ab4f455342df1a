import { beforeAll, expect, test } from "vitest";
import { loadFromDisk } from "../../tests/from-disk.ts";
import { markdownOf } from "../markup.ts";
import { renderBlock } from "./block.ts";

beforeAll(loadFromDisk);

const rendered = (block) => renderBlock(block.split("\n").slice(1, -1).join("\n"), 1);

test.each(["\u2028", "\u2029", "\u0085"])("a caption keeps a separator such as %j", (sign) => {
  const html = rendered(markdownOf({ moves: "wS1;bS1 wS1-" }, `One${sign}two`));
  expect(html).toContain(`<figcaption>One${sign}two</figcaption>`);
});
