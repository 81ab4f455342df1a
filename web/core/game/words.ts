import { sameCell } from "../../board/geometry.ts";
import type { Face } from "../../board/index.ts";
import { gameText } from "../i18n/compiled/game.ts";
import { type Locale, listOf, type Phrase, type Translate, translator } from "../i18n/text.ts";
import { opponent, stackAt, tileOf } from "./lookup.ts";
import { named } from "./named.ts";
import type { Bug, Cell, Color, Ending, Piece, ReadError, Refusal, Tile, View } from "./types.ts";

export { gameText };

/** A tile as a typed move names it, which may leave out its colour. */
function nameOf({ color, bug, number }: Extract<ReadError, { error: "notOnTable" }>): Phrase {
  return color ? named.tile({ color, bug, number }, true) : named.bug(bug);
}

/** Puts the game into sentences, for the eye and for screen readers. */
export class Words {
  readonly t: Translate<typeof gameText>;

  constructor(private readonly locale: Locale) {
    this.t = translator(gameText, locale);
  }

  color(color: Color): string {
    return this.t(`color.${color}`);
  }

  bug(bug: Bug): string {
    return this.t(`bug.${bug}`);
  }

  tile(face: Face, numbered = false): string {
    return named.tile(face, numbered)(this.locale);
  }

  /** Whose turn it is, or the result. */
  status(view: View): string {
    if (view.ending) return this.ending(view.ending);
    const color = named.color(view.turn);
    const status = this.t(view.queenDue ? "status.queenDue" : "status.turn", { color });
    const count = view.occurrences;
    return count > 1 ? this.t("status.repeated", { status, count }) : status;
  }

  ending({ winner, how }: Ending): string {
    if (!winner) {
      const known = how === "surround" || how === "agreement" || how === "repetition";
      return this.t(`draw.${known ? how : "other"}`);
    }
    const known = how === "surround" || how === "resignation" || how === "time";
    const sides = { winner: named.color(winner), loser: named.color(opponent(winner)) };
    return this.t(`win.${known ? how : "other"}`, sides);
  }

  refusal(refusal: Refusal, turn: Color): string {
    return this.t(`refusal.${refusal.rule}`, {
      color: named.color(turn),
      other: named.color(opponent(turn)),
      bug: "bug" in refusal ? named.bug(refusal.bug) : "",
      next: "next" in refusal ? refusal.next : "",
      most: "most" in refusal ? refusal.most : 0,
    });
  }

  /** Why a text is not a legal move. */
  misreading(error: ReadError, text: string, turn: Color): string {
    if (error.error === "illegal") return this.refusal(error.refusal, turn);
    const bug = "bug" in error ? named.bug(error.bug) : "";
    return this.t(`typed.${error.error}`, {
      text,
      bug,
      tile: error.error === "notOnTable" ? nameOf(error) : "",
      candidates: "candidates" in error ? listOf(error.candidates.map((move) => move.text)) : "",
    });
  }

  where(view: Pick<View, "tiles">, cell: Cell, mover?: Piece): string {
    return named.where(view, cell, mover)(this.locale);
  }

  lastMove(view: View): string {
    const tile = tileOf(view, view.last?.piece);
    if (!tile) return "";
    const gait = view.last?.path.gait;
    return this.t(`said.${gait === "place" || gait === "throw" ? gait : "move"}`, {
      tile: named.tile(tile, true),
      where: named.where(view, tile.cell, tile.piece),
    });
  }

  /** A stack, from the top down. */
  stack(tiles: Tile[]): string {
    const [top, ...under] = tiles.map((tile) => named.tile(tile, true));
    if (!top) return "";
    return under[0] ? this.t("cell.over", { top, under: listOf(under) }) : top(this.locale);
  }

  /** What is on a cell, or else where it is. */
  content(view: Pick<View, "tiles">, at: Cell): string {
    const stack = this.stack(stackAt(view.tiles, at));
    return stack || this.t("cell.empty", { where: named.where(view, at) });
  }

  /** What the keyboard's cursor is on. */
  cell(view: View, at: Cell, selected?: Piece): string {
    const top = stackAt(view.tiles, at)[0]?.piece;
    const cell = this.content(view, at);
    if (view.moves.some((move) => move.piece === selected && sameCell(move.to, at))) {
      return this.t("cell.target", { cell });
    }
    if (top && top === view.stunned) return this.t("cell.stunned", { cell });
    return view.moves.some((move) => move.piece === top) ? this.t("cell.movable", { cell }) : cell;
  }
}
