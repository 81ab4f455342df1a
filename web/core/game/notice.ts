import type { Mark } from "../../board/index.ts";
import { type Locale, phrase } from "../i18n/text.ts";
import { opponent, tileOf } from "./lookup.ts";
import { named } from "./named.ts";
import type { Attempt, Cell, Color, Refusal, View } from "./types.ts";
import { gameText, Words } from "./words.ts";

/** One sentence shown on the board, with the cells that it speaks of. */
export interface Notice {
  tone: "refusal" | "info";
  /** Worded when shown, so that it follows a change of language. */
  say: (locale: Locale) => string;
  marks?: Mark[];
  /** The player whom it concerns; both when absent. */
  to?: Color;
}

export function refusalNotice(view: View, refusal: Refusal, attempt: Partial<Attempt>): Notice {
  const marks = refusalMarks(refusal);
  const cell = attempt.to ?? tileOf(view, attempt.piece)?.cell;
  if (cell && (attempt.to || marks.length === 0)) marks.push({ kind: "refused", cell });
  const say = (locale: Locale): string => new Words(locale).refusal(refusal, view.turn);
  return { tone: "refusal", say, marks, to: view.turn };
}

export function refusalMarks(refusal: Refusal): Mark[] {
  const blockers = (...cells: Cell[]): Mark[] => cells.map((cell) => ({ kind: "blocker", cell }));
  switch (refusal.rule) {
    case "gate":
      return [{ kind: "gate", cells: refusal.flanks }];
    case "splitsHive":
      return [
        ...refusal.cutOff.map((cell): Mark => ({ kind: "cutOff", cell })),
        ...blockers(refusal.cell),
      ];
    case "touchesEnemy":
      return blockers(...refusal.enemies);
    case "walledOff":
      return blockers(...refusal.walls);
    case "nothingToCopy":
      return blockers(...refusal.mosquitoes);
    case "noCopiedMove":
      return refusal.touching.map((cell) => ({ kind: "reference", cell }));
    case "gapInJump":
      return blockers(refusal.gap);
    case "throwerStunned":
    case "throwOutOfReach":
      return blockers(refusal.thrower);
    case "covered":
    case "stunned":
    case "justMoved":
    case "throwFromStack":
      return blockers(refusal.cell);
    default:
      return [];
  }
}

/** What the players might miss about the latest move: a pass, a repetition or a throw. */
export function eventNotice(view: View, offersDraws = false): Notice | undefined {
  if (view.ending) return undefined;
  const info = (say: (words: Words) => string): Notice => ({
    tone: "info",
    say: (locale) => say(new Words(locale)),
  });
  if (view.passed) {
    return info((words) => words.t("notice.pass", { color: named.color(opponent(view.turn)) }));
  }
  if (view.occurrences > 2)
    return info((words) => words.t(offersDraws ? "notice.thirdDraw" : "notice.third"));
  if (view.occurrences === 2) {
    const automatic = view.rules.repetition === "automatic";
    return info((words) => words.t(automatic ? "notice.secondAutomatic" : "notice.second"));
  }
  const thrower = tileOf(view, view.last?.path.thrower);
  const thrown = tileOf(view, view.last?.piece);
  if (!thrower || !thrown) return undefined;
  return info((words) =>
    words.t(view.stunned ? "notice.stunned" : "notice.thrown", {
      thrower: named.tile(thrower),
      tile: named.tile(thrown),
    }),
  );
}

/** Points out a throw when the selected tile can make one, or be the object of one. */
export function throwNotice(view: View, piece: string): Notice | undefined {
  const tile = tileOf(view, piece);
  if (!tile) return undefined;
  const thrown = view.moves.filter((move) => move.thrower === piece);
  if (thrown.length > 0) {
    const cells = new Set(thrown.flatMap((move) => tileOf(view, move.piece)?.cell ?? []));
    return {
      tone: "info",
      say: phrase(gameText, "notice.canThrow", { bug: named.bug(tile.bug) }),
      marks: [...cells].map((cell) => ({ kind: "hint", cell })),
      to: view.turn,
    };
  }
  const thrower = tileOf(view, view.moves.find((m) => m.piece === piece && m.thrower)?.thrower);
  if (!thrower || tile.color === view.turn) return undefined;
  return {
    tone: "info",
    say: phrase(gameText, "notice.throwing", { thrower: named.tile(thrower) }),
    to: view.turn,
  };
}
