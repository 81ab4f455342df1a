/** A fenced `hive` block: lines of `name: value`, and then moves or a position. */
import { readArrangement } from "../../core/game/open.ts";
import { presets } from "../../core/game/session.ts";
import { BadOption } from "../../core/public/source.ts";
import { ATTRIBUTES } from "../attributes.ts";
import { escapeHtml } from "../html.ts";
import { type Board, elementOf } from "../markup.ts";
import { stillOf } from "../still.ts";

const NAMES: readonly string[] = [...ATTRIBUTES, "id", "caption"];
const SETTING = /^\s*([a-z]+):(?:\s+(.*))?$/s;
/** In pixels. A feed has no style sheet to keep a larger picture in its column. */
const WIDEST_STILL = 320;

export class BadBlock extends Error {
  constructor(
    reason: string,
    /** Of the document, from 1. */
    readonly line: number,
  ) {
    super(reason);
  }
}

/** The HTML for a block whose opening fence is on line `fence`. Throws a `BadBlock`. */
export function renderBlock(text: string, fence: number): string {
  const values = new Map<string, string>();
  const places = new Map<string, number>();
  const place = ({ option, message }: BadOption): BadBlock => {
    const line = places.get(option) ?? fence;
    return new BadBlock(`Line ${line}, in the hive block at line ${fence}: ${message}`, line);
  };
  const set = (name: string, value: string, index: number): void => {
    places.set(name, fence + 1 + index);
    if (values.has(name)) throw place(new BadOption(name, () => "It is given twice."));
    if (!NAMES.includes(name)) throw place(BadOption.expected(name, name, NAMES));
    values.set(name, value.trim());
  };

  const lines = text.split(/\r?\n/);
  for (const [index, line] of lines.entries()) {
    const [, name, value = ""] = SETTING.exec(line) ?? [];
    if (name) set(name, value, index);
    if (name || !line.trim()) continue;
    const body = lines.slice(index).join("\n");
    const isPosition = body.includes("@") && readArrangement(body, presets().ultimate).ok;
    set(isPosition ? "position" : "moves", body, index);
    break;
  }

  const { caption = "", ...board } = Object.fromEntries(values);
  try {
    const fallback = fallbackOf(board, caption, (cause) => {
      // What a reader has tidied is worth a word, but the board is as its author meant.
      if (cause.option !== "moves") throw cause;
      console.warn(place(cause).message);
    });
    const element = elementOf(board, "", fallback);
    const below = caption && `<figcaption>${escapeHtml(caption)}</figcaption>`;
    return `<figure class="hive">${element}${below}</figure>`;
  } catch (error) {
    throw error instanceof BadOption ? place(error) : error;
  }
}

function fallbackOf(board: Board, caption: string, warn: (cause: BadOption) => void): string {
  const look = { width: WIDEST_STILL, title: board.label || caption || "Hive" };
  const svg = stillOf(board, look, warn).replaceAll("\n", "");
  const file = board.src && escapeHtml(board.src);
  return file && !/^(?!https?:)[^/]*:/i.test(file) ? `<a href="${file}">${file}</a>` : svg;
}
