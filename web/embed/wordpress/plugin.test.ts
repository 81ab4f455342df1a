import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ATTRIBUTES } from "../attributes.ts";

test("the shortcode passes on every attribute of the element", () => {
  const source = readFileSync("web/embed/wordpress/hive-board.php", "utf8");
  const [, list] = /HIVE_BOARD_ATTRIBUTES = \[(.*?)\]/s.exec(source);
  expect(list.match(/\w+/g).sort()).toEqual([...ATTRIBUTES, "id"].sort());
});
