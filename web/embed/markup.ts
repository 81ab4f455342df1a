/** A board, written for each place where authors put one. */
import { type Attribute, type Attributes, readAttributes } from "./attributes.ts";
import { entityOf, escapeHtml } from "./html.ts";
import { type Mode, modeOf } from "./options.ts";

export type Board = Partial<Record<Attribute, string>>;

/** As embed.css has them. */
const HEIGHTS: Record<Mode, number> = {
  diagram: 280,
  try: 440,
  replay: 440,
  puzzle: 520,
  play: 560,
  guide: 480,
  siege: 640,
  counter: 380,
};

export function allAttributes(board: Board): Attributes {
  return readAttributes((name) => board[name]);
}

function given(board: Board & { caption?: string }): [string, string][] {
  return Object.entries(board).filter((entry): entry is [string, string] => !!entry[1]);
}

function captioned(html: string, caption: string): string {
  return caption
    ? `<figure>\n${html}\n<figcaption>${escapeHtml(caption)}</figcaption>\n</figure>`
    : html;
}

/** `fallback` is HTML for readers without scripts. */
export function elementOf(board: Board, caption = "", fallback = ""): string {
  const attributes = given(board).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return captioned(`<hive-board${attributes.join("")}>${fallback}</hive-board>`, caption);
}

/** `page` is the address of embed.html. */
export function iframeOf(board: Board, caption: string, page: string): string {
  const { width, height, ...rest } = board;
  const values = given(rest).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  const src = escapeHtml(`${page}#${values.join("&")}`);
  const size = `width="${escapeHtml(width || "100%")}" height="${escapeHtml(height || `${HEIGHTS[modeOf(allAttributes(board))]}`)}"`;
  const title = escapeHtml(caption || "Hive");
  return captioned(
    `<iframe src="${src}" title="${title}" ${size} frameborder="0"></iframe>`,
    caption,
  );
}

/** A fenced block, for `hive-board/markdown`. */
export function markdownOf({ moves = "", ...board }: Board, caption: string): string {
  const head = given({ ...board, caption }).map(([name, value]) => `${name}: ${value}`);
  const body = [head.join("\n"), moves.trim()].filter(Boolean).join("\n\n");
  const fence = "`".repeat(Math.max(2, ...(body.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}hive\n${body}\n${fence}`;
}

/** A shortcode, for the WordPress plugin. */
export function shortcodeOf({ moves = "", ...board }: Board, caption: string): string {
  const attributes = given({ ...board, caption }).map(
    ([name, value]) => ` ${name}="${value.replace(/["“”<[\]]|&(?=[#\w])/g, entityOf)}"`,
  );
  const body = moves.trim().replace(/<|&(?=[#\w])|\[(?=\/?hive)/g, entityOf);
  return `[hive${attributes.join("")}]${body && `\n${body}\n`}[/hive]`;
}
