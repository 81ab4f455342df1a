/** A session in the package's public terms. */

import { sayWriteError } from "../game/causes.ts";
import { mainLine } from "../game/lines.ts";
import { isPiece } from "../game/names.ts";
import { ROOT, type Session } from "../game/session.ts";
import { attemptOf, completions, readMove } from "../game/typed.ts";
import {
  type Attempt,
  type Color,
  caught,
  type Exported,
  type Refusal,
  type Result,
  type Spelt,
  type WriteError,
} from "../game/types.ts";
import { Words } from "../game/words.ts";
import { type Locale, translator } from "../i18n/text.ts";
import { BadOption, notationNamed, sourceText } from "./source.ts";
import type * as Public from "./types.ts";

export function stateOf(session: Session): Public.GameState {
  const { turn, ply, node, tiles, ending } = session.view.peek();
  return {
    turn,
    ply,
    position: session.handle.position(node),
    tiles: tiles.map(({ piece, cell, level }) => ({ piece, cell: { ...cell }, level })),
    ...(ending && { ending: { ...ending } }),
  };
}

function movesOf({ text, piece, from, to }: Spelt): Public.Move[] {
  return piece && to ? [{ text, piece, ...(from && { from }), to }] : [];
}

export function legalMoves(session: Session, notation: string): Public.Move[] {
  return completions(session, notation).flatMap(movesOf);
}

/** The latest move that was not a pass. */
export function lastMove(session: Session, notation: string): Public.Move | undefined {
  const { last } = session.view.peek();
  const entry = last && session.entry(last.node, notation);
  return entry && movesOf(entry.spelt)[0];
}

/** The nodes of the main line, from the start position on. */
export function nodesByPly(session: Session): number[] {
  return [ROOT, ...mainLine(session)];
}

/** How many sides of a player's Queen are open at a node; six while she is in hand. */
export function openSidesAt(session: Session, node: number, color: Color): number {
  return session.handle.openSides(node, color) ?? 6;
}

/** Throws a `BadOption`. */
export function writeRecord(session: Session, notation: string): string {
  if (notation.toLowerCase() === "pgn") return session.pgn();
  const { id } = notationNamed("notation", notation);
  const written = caught<Exported, WriteError>(() => session.handle.write(id));
  if (written.ok) return written.value.text;
  throw new BadOption("notation", (locale) => sayWriteError(written.error, locale));
}

export function describeRefusal(
  session: Session,
  refusal: Refusal,
  { piece, to }: Partial<Attempt>,
  locale: Locale,
): Public.Refusal {
  const message = new Words(locale).refusal(refusal, session.view.peek().turn);
  return { rule: refusal.rule, message, ...(piece && { piece }), ...(to && { to: { ...to } }) };
}

/** The legal move that a caller means, or why there is none. */
export function checkMove(
  session: Session,
  move: Public.MoveInput,
  notation: string,
  locale: Locale,
): Result<Attempt, Public.Refusal> {
  const view = session.view.peek();
  const words = new Words(locale);
  const refused = (refusal: Refusal, attempt: Partial<Attempt> = {}) =>
    ({ ok: false, error: describeRefusal(session, refusal, attempt, locale) }) as const;
  const unreadable = (text: string) => {
    const message = words.t("typed.unreadable", { text });
    return { ok: false, error: { rule: "unreadable", message } } as const;
  };
  if (view.ending) return refused({ rule: "gameOver" });
  if (!session.hasRoom()) {
    const message = translator(sourceText, locale)("source.tooLong");
    return { ok: false, error: { rule: "tooLong", message } };
  }

  if (typeof move !== "string") {
    const { piece, to } = move ?? {};
    if (!isPiece(piece) || !isCell(to)) return unreadable(JSON.stringify(move));
    const verdict = session.judge(move);
    return verdict.ok ? { ok: true, value: { piece, to } } : refused(verdict.error, move);
  }

  const read = readMove(session, move, notation);
  if (read.ok) {
    const attempt = attemptOf(read.value);
    return attempt ? { ok: true, value: attempt } : unreadable(move);
  }
  const { error } = read;
  if (error.error === "illegal") return refused(error.refusal, error.attempt);
  const rule = error.error === "ambiguous" ? "ambiguous" : "unreadable";
  return { ok: false, error: { rule, message: words.misreading(error, move, view.turn) } };
}

function isCell(cell: Public.Cell | undefined): boolean {
  return [cell?.q, cell?.r].every((part) => part !== undefined && (part | 0) === part);
}
