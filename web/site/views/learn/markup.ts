import type { Attributes } from "./blocks.ts";

/** The HTML that puts a board on another site. */
export function markupOf(board: Attributes): string {
  const attributes = Object.entries(board).map(([name, value]) => ` ${name}="${value}"`);
  return `<script type="module" src="hive/hive-board.js"></script>
<hive-board${attributes.join("")}></hive-board>`;
}
