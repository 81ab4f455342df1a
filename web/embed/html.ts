export const SCRIPT = '<script type="module" src="hive/hive-board.js"></script>';

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const entityOf = (sign: string): string => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`;

/** Line breaks go too, since a blank line ends a block of HTML in Markdown. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"\r\n]/g, entityOf);
}
