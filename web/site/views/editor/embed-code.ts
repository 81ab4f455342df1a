/** The HTML that shows a position on another site. */
import { readInitials, writeGameType } from "../../../core/game/names.ts";
import type { Draft } from "./draft.ts";

export const MODES = ["diagram", "try", "play", "siege"] as const;
export type Mode = (typeof MODES)[number];

const HEIGHTS: Record<Mode, number> = { diagram: 280, try: 440, play: 560, siege: 640 };

export interface Attributes {
  mode: Mode;
  position: string;
  rules?: string;
  grid?: string;
}

export function attributesFor(mode: Mode, { position, bugs }: Draft, grid: string): Attributes {
  const rules = bugs ? { rules: writeGameType(readInitials(bugs)) } : {};
  return { mode, position, ...rules, ...(grid ? { grid } : {}) };
}

export function elementCode(attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return [
    '<script type="module" src="hive/hive-board.js"></script>',
    `<hive-board ${written.join(" ")}></hive-board>`,
  ].join("\n");
}

/** `site` is the address of the page. */
export function iframeCode(attributes: Attributes, site: string): string {
  const query = Object.entries(attributes).map(
    ([name, value]) => `${name}=${value.replace("+", "%2B")}`,
  );
  const address = `${new URL("embed.html", site)}?${query.join("&")}`;
  const size = `width="100%" height="${HEIGHTS[attributes.mode]}"`;
  return `<iframe src="${address.replaceAll("&", "&amp;")}" title="Hive" ${size} frameborder="0"></iframe>`;
}
