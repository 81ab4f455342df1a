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

test("game chooses among the games of a block", () => {
  const moves = '[Round "1"]\n\n1. wS1 *\n\n[Round "2"]\n\n1. wG1 2. bG1 wG1- 3. wQ -wG1 *';
  const still = (board) => /<svg.*<\/svg>/.exec(rendered(markdownOf(board, "")))[0];
  expect(still({ moves, game: "2" })).toBe(still({ moves: "wG1;bG1 wG1-;wQ -wG1" }));
  expect(() => still({ moves, game: "3" })).toThrow(/game: .*only 2 games/);
});
