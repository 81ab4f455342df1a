/** The entry of `hive-board/markdown`. docs/embedding.md explains the blocks. */
import { fromHtml } from "hast-util-from-html";
import { loadFiles } from "../../core/files/load.ts";
import { loadRules } from "../../core/game/wasm.ts";
import { loadPuzzles } from "../../features/puzzle/catalogue.ts";
import { BadBlock, renderBlock } from "./block.ts";

// markdown-it cannot wait for anything.
await Promise.all([loadRules(), loadFiles(), loadPuzzles()]);

/** As much of remark's and markdown-it's types as the plugins use. */
interface MarkdownNode {
  type: string;
  lang?: string | null;
  value?: string;
  position?: { start: { line: number } };
  children?: MarkdownNode[];
  data?: unknown;
}

interface MarkdownFile {
  fail(reason: string, place: { line: number; column: number }): unknown;
}

interface Token {
  type: string;
  info: string;
  content: string;
  map: [number, number] | null;
}

interface MarkdownIt {
  core: { ruler: { push(name: string, rule: (state: { tokens: Token[] }) => void): void } };
}

/** A remark plugin that turns each fenced `hive` block into a board. */
export function remarkHive(): (tree: MarkdownNode, file: MarkdownFile) => undefined {
  return (tree, file) => {
    try {
      replaceBlocks(tree);
    } catch (error) {
      if (!(error instanceof BadBlock)) throw error;
      file.fail(error.message, { line: error.line, column: 1 });
    }
  };
}

function replaceBlocks({ children = [] }: MarkdownNode): void {
  for (const [index, node] of children.entries()) {
    replaceBlocks(node);
    if (node.type !== "code" || node.lang !== "hive") continue;
    const value = renderBlock(node.value ?? "", node.position?.start.line ?? 1);
    const [figure] = fromHtml(value, { fragment: true }).children;
    if (figure?.type !== "element") continue;
    // The tree serves rehype, which drops raw HTML by default. The text serves other writers.
    const data = { hName: "figure", hProperties: figure.properties, hChildren: figure.children };
    children[index] = {
      type: "paragraph",
      position: node.position,
      children: [{ type: "html", value }],
      data,
    };
  }
}

/** A markdown-it plugin that turns each fenced `hive` block into a board. */
export function markdownItHive(markdown: MarkdownIt): void {
  markdown.core.ruler.push("hive", ({ tokens }) => {
    for (const token of tokens) {
      if (token.type !== "fence" || !/^\s*hive(\s|$)/.test(token.info)) continue;
      token.content = `${renderBlock(token.content, (token.map?.[0] ?? 0) + 1)}\n`;
      token.type = "html_block";
    }
  });
}
