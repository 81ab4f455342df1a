/** The game's things as values for messages, which may ask for each in any grammatical form. */
import type { Face } from "../../board/index.ts";
import { gameText } from "../i18n/compiled/game.ts";
import { type Phrase, phrase } from "../i18n/text.ts";
import { SIDES, stackAt } from "./lookup.ts";
import type { Bug, Cell, Color, Piece, View } from "./types.ts";

export const named = {
  color: (color: Color): Phrase => phrase(gameText, `color.${color}`),

  bug: (bug: Bug): Phrase => phrase(gameText, `bug.${bug}`),

  side: (side: (typeof SIDES)[number][0]): Phrase => phrase(gameText, `side.${side}`),

  tile(face: Face, numbered = false): Phrase {
    const names = { color: named.color(face.color), bug: named.bug(face.bug) };
    return numbered && face.number
      ? phrase(gameText, "tile.numbered", { ...names, number: face.number })
      : phrase(gameText, "tile", names);
  },

  /** A cell, by a tile under or beside it other than the one that goes there. */
  where({ tiles }: Pick<View, "tiles">, cell: Cell, mover?: Piece): Phrase {
    const others = tiles.filter((tile) => tile.piece !== mover);
    if (others.length === 0) return phrase(gameText, "where.first");
    const [under] = stackAt(others, cell);
    if (under) return phrase(gameText, "where.onTop", { tile: named.tile(under, true) });
    const beside = SIDES.flatMap(([side, q, r]) => {
      const [tile] = stackAt(others, { q: cell.q - q, r: cell.r - r });
      return tile ? [{ side, tile }] : [];
    });
    const landmark = beside.find(({ tile }) => tile.bug === "queen") ?? beside[0];
    if (!landmark) return phrase(gameText, "where.away");
    const { side, tile } = landmark;
    return phrase(gameText, "where.beside", {
      side: named.side(side),
      tile: named.tile(tile, true),
    });
  },
};
