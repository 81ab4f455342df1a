import { sameCell } from "../../board/geometry.ts";
import type { Face } from "../../board/index.ts";
import en from "../i18n/en/game.ts";
import { firstSection, type Locale, type Translate, translator } from "../i18n/text.ts";
import { opponent, SIDES, stackAt, tileOf } from "./lookup.ts";
import type { Bug, Cell, Color, Ending, Piece, ReadError, Refusal, Tile, View } from "./types.ts";

export const gameText = firstSection(en);

/** Puts the game into sentences, for the eye and for screen readers. */
export class Words {
  readonly t: Translate<typeof en>;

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
    const names = { color: this.color(face.color), bug: this.bug(face.bug) };
    return numbered && face.number
      ? this.t("tile.numbered", { ...names, number: face.number })
      : this.t("tile", names);
  }

  /** Whose turn it is, or the result. */
  status(view: View): string {
    if (view.ending) return this.ending(view.ending);
    const color = this.color(view.turn);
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
    const sides = { winner: this.color(winner), loser: this.color(opponent(winner)) };
    return this.t(`win.${known ? how : "other"}`, sides);
  }

  refusal(refusal: Refusal, turn: Color): string {
    return this.t(`refusal.${refusal.rule}`, {
      color: this.color(turn),
      other: this.color(opponent(turn)),
      bug: "bug" in refusal ? this.bug(refusal.bug) : "",
      next: "next" in refusal ? refusal.next : "",
      most: "most" in refusal ? refusal.most.toLocaleString(this.locale.language) : "",
    });
  }

  /** Why a text is not a legal move. */
  misreading(error: ReadError, text: string, turn: Color): string {
    if (error.error === "illegal") return this.refusal(error.refusal, turn);
    const bug = "bug" in error ? this.bug(error.bug) : "";
    const { color, number } = error.error === "notOnTable" ? error : {};
    return this.t(`typed.${error.error}`, {
      text,
      bug,
      tile: [color && this.color(color), bug, number].filter(Boolean).join(" "),
      candidates: "candidates" in error ? error.candidates.map((move) => move.text).join(", ") : "",
    });
  }

  /** Names a cell by a tile under or beside it, other than the one that goes there. */
  where(view: View, cell: Cell, mover?: Piece): string {
    const others = view.tiles.filter((tile) => tile.piece !== mover);
    if (others.length === 0) return this.t("where.first");
    const [under] = stackAt(others, cell);
    if (under) return this.t("where.onTop", { tile: this.tile(under, true) });
    const beside = SIDES.flatMap(([side, q, r]) => {
      const [tile] = stackAt(others, { q: cell.q - q, r: cell.r - r });
      return tile ? [{ side, tile }] : [];
    });
    const landmark = beside.find(({ tile }) => tile.bug === "queen") ?? beside[0];
    if (!landmark) return this.t("where.away");
    const side = this.t(`side.${landmark.side}`);
    return this.t("where.beside", { side, tile: this.tile(landmark.tile, true) });
  }

  lastMove(view: View): string {
    const tile = tileOf(view, view.last?.piece);
    if (!tile) return "";
    const gait = view.last?.path.gait;
    return this.t(`said.${gait === "place" || gait === "throw" ? gait : "move"}`, {
      tile: this.tile(tile, true),
      where: this.where(view, tile.cell, tile.piece),
    });
  }

  /** A stack, from the top down. */
  stack([top, ...under]: Tile[]): string {
    const name = top ? this.tile(top, true) : "";
    const names = under.map((tile) => this.tile(tile, true)).join(", ");
    return names ? this.t("cell.over", { top: name, under: names }) : name;
  }

  /** What the keyboard's cursor is on. */
  cell(view: View, at: Cell, selected?: Piece): string {
    const stack = stackAt(view.tiles, at);
    const top = stack[0]?.piece;
    const cell = top ? this.stack(stack) : this.t("cell.empty", { where: this.where(view, at) });
    if (view.moves.some((move) => move.piece === selected && sameCell(move.to, at))) {
      return this.t("cell.target", { cell });
    }
    if (top && top === view.stunned) return this.t("cell.stunned", { cell });
    return view.moves.some((move) => move.piece === top) ? this.t("cell.movable", { cell }) : cell;
  }
}
