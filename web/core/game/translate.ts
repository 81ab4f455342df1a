/** A whole game in one notation after another. */
import { notations } from "../../generated/game.js";
import { mainLine } from "./lines.ts";
import type { Session } from "./session.ts";
import {
  caught,
  type Entry,
  type Exported,
  type NotationInfo,
  type Result,
  type WriteError,
} from "./types.ts";

/** Every system, those that write a whole record on one line included. */
export function allSystems(): NotationInfo[] {
  return notations();
}

/** The main line of a record that no longer changes. Each system writes it only once. */
export class Translations {
  readonly nodes: number[];
  private readonly written = new Map<string, Entry[]>();

  constructor(readonly session: Session) {
    this.nodes = mainLine(session);
  }

  moves(notation: string): Entry[] {
    const entries =
      this.written.get(notation) ??
      this.nodes.flatMap((node) => this.session.entry(node, notation) ?? []);
    this.written.set(notation, entries);
    return entries;
  }

  /** The record as a file would hold it. */
  record(notation: string): Result<Exported, WriteError> {
    return caught(() => this.session.handle.write(notation));
  }

  /** The mean length of a move, spaces included. A game without moves has none. */
  charactersPerMove(notation: string): number | undefined {
    const texts = this.moves(notation).map(({ spelt }) => spelt.text);
    return texts.length > 0 ? [...texts.join("")].length / texts.length : undefined;
  }
}
