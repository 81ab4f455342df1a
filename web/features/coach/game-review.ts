import { computed, signal } from "@preact/signals";
import type { Evaluation, Judgement, TileMove, Verdict } from "../../core/engine/index.ts";
import { engine, withEngine } from "../../core/engine/shared.ts";
import { gameData, mainLine } from "../../core/game/lines.ts";
import { opponent } from "../../core/game/lookup.ts";
import { ROOT, type Session } from "../../core/game/session.ts";
import type { Color } from "../../core/game/types.ts";
import { type CoachReport, type JudgedMove, readReport, reportOf } from "./report.ts";

/** The verdicts that are marked, from the mildest. */
export const FAULTS = ["inaccuracy", "mistake", "blunder", "missedWin"] as const;
export type Fault = (typeof FAULTS)[number];

export type Remark = Fault | "onlyMove";

/** What follows such a move in a record. */
export const SIGNS: Record<Remark, string> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  missedWin: "?",
  onlyMove: "!",
};

const MOMENTS = 3;

export function faultOf(verdict: Verdict): Fault | undefined {
  return FAULTS.find((fault) => fault === verdict);
}

/** A judged move of the main line. */
export interface Note extends Judgement {
  node: number;
  parent: number;
  /** Counted from 1. */
  ply: number;
  color: Color;
  fault: Fault | undefined;
  remark: Remark | undefined;
}

/** Some plies of the main line, counted from 1. */
export interface Span {
  after: number;
  until: number;
}

/** Where a review's findings are kept between visits. */
export interface ReportKeeper {
  /** What `keep` was last given, perhaps by another version. */
  stored: unknown;
  keep(report: CoachReport): void;
  /** The moves that were played in the game, where that is not all. It may read signals. */
  played?(): Span;
}

function sameMove(a: TileMove | null | undefined, b: TileMove | null | undefined): boolean {
  return a?.piece === b?.piece && a?.to?.q === b?.to?.q && a?.to?.r === b?.to?.r;
}

/** The engine's verdict on each move of a session's main line. */
export class GameReview {
  readonly state = signal<"idle" | "running" | "failed">("idle");
  /** The main line. It is read again after each edit. */
  private readonly line = computed(() => {
    void this.session.edits.value;
    const nodes = mainLine(this.session);
    return { nodes, game: gameData(this.session, nodes.at(-1) ?? ROOT) };
  });
  private readonly judged = signal<JudgedMove[]>([]);

  readonly total = computed(() => this.line.value.nodes.length);
  /** From the first move, as far as the main line has been judged and has not changed since. */
  readonly notes = computed(() => {
    const { nodes, game } = this.line.value;
    const first = this.session.startingColor();
    const notes: Note[] = [];
    for (const [index, { move, judgement }] of this.judged.value.entries()) {
      const node = nodes[index];
      if (node === undefined || !sameMove(move, game.moves[index])) break;
      notes.push({
        ...judgement,
        node,
        parent: nodes[index - 1] ?? ROOT,
        ply: index + 1,
        color: index % 2 === 0 ? first : opponent(first),
        fault: faultOf(judgement.verdict),
        remark: judgement.isOnlyMove ? "onlyMove" : faultOf(judgement.verdict),
      });
    }
    return notes;
  });
  readonly complete = computed(() => this.notes.value.length === this.total.value);
  /** Those that count for or against a player. */
  readonly played = computed(() => {
    void this.line.value;
    const span = this.keeper?.played?.();
    return this.notes.value.slice(span?.after, span?.until);
  });
  private cancel = (): void => {};

  constructor(
    readonly session: Session,
    private readonly keeper?: ReportKeeper,
  ) {
    this.judged.value = readReport(keeper?.stored);
  }

  /** Judges the moves that have not been judged. */
  start(): void {
    this.cancel();
    this.state.value = "running";
    this.cancel = withEngine(
      (signal) => this.judgeRest(signal),
      () => {
        this.state.value = "failed";
      },
    );
  }

  /** Keeps what has been found. */
  stop(): void {
    this.cancel();
    this.state.value = "idle";
  }

  noteAt(node: number): Note | undefined {
    return this.notes.value.find((note) => note.node === node);
  }

  evaluationAt(node: number): Evaluation | undefined {
    const before = this.notes.value.find((note) => note.parent === node);
    return before?.best.evaluation ?? this.noteAt(node)?.played.evaluation;
  }

  /** The marked moves of one player, or of both. */
  faults(color?: Color): Note[] {
    return this.played.value.filter((note) => note.fault && (!color || note.color === color));
  }

  /** The costliest moves of one player, or of both, in the order of the game. */
  moments(color?: Color): Note[] {
    const costliest = this.faults(color).sort((a, b) => b.cost - a.cost);
    return costliest.slice(0, MOMENTS).sort((a, b) => a.ply - b.ply);
  }

  /** In percent, unless no move has tested the player. */
  accuracy(color: Color): number | undefined {
    const own = this.played.value.filter((note) => note.color === color);
    const scores = own.flatMap((note) => note.accuracy ?? []);
    const total = scores.reduce((sum, score) => sum + score, 0);
    return scores.length > 0 ? Math.round((100 * total) / scores.length) : undefined;
  }

  private async judgeRest(signal: AbortSignal): Promise<void> {
    while (this.notes.peek().length < this.total.peek()) {
      const { game } = this.line.peek();
      const index = this.notes.peek().length;
      const kept = this.judged.peek().slice(0, index);
      const before = { ...game, moves: game.moves.slice(0, index) };
      const move = game.moves[index] ?? null;
      const judgement = await engine.judge(before, move, { signal });
      signal.throwIfAborted();
      this.judged.value = [...kept, { move, judgement }];
      this.keeper?.keep(reportOf(this.judged.peek()));
    }
    this.state.value = "idle";
  }
}
